"""The style sheet of a document in HTML."""

# Scoped to .purela, and in the colour of the surrounding text, so that a notebook's theme holds.
STYLE = """
.purela{max-width:46rem;line-height:1.55;overflow-wrap:break-word}
.purela h1{font-size:1.7em;line-height:1.2}
.purela h2{font-size:1.25em;margin-top:2em;padding-bottom:.2em;border-bottom:1px solid #8885}
.purela h3{font-size:1.05em}
.purela .wide{overflow-x:auto;margin:.9em 0}
.purela .formula{display:flex;flex-wrap:wrap;align-items:baseline;gap:.6em 0;padding:.3em 2%}
.purela math{font-size:1.08em;flex:none}
.purela .run{display:flex;flex-wrap:wrap;gap:.8em 0;padding:.3em 2%}
.purela .run>div{display:flex;align-items:center}
.purela .arrow{position:relative;margin:0 .6em 1.4em .4em;padding:0 .5em .2em .2em;
border-bottom:1px solid;white-space:nowrap}
.purela .arrow math{font-size:.8em}
.purela .arrow::after{content:"";position:absolute;right:0;bottom:-4px;width:6px;height:6px;
border:solid;border-width:1px 1px 0 0;transform:rotate(45deg)}
.purela mfrac>*{padding:.16em 0}
.purela mtable{margin:0 .2em;padding:.1em .15em;border:solid;border-width:0 1.5px;border-radius:6px}
.purela mtd{padding:.15em .45em;text-align:right;text-align:-webkit-right}
.purela mtd>*{text-align:start}
.purela mtd.bar{border-left:1px solid}
.purela .mean{border-top:1px solid;padding-top:.12em}
.purela .changed{font-weight:bold;background:#e69f0040;border-radius:3px}
.purela table{border-collapse:collapse;font-variant-numeric:tabular-nums;font-size:.93em}
.purela th,.purela td{padding:.2em .7em;text-align:right}
.purela td{white-space:nowrap}
.purela thead tr{border-bottom:1.5px solid #888}
.purela tbody tr:nth-child(even){background:#8881}
.purela tr>:first-child{text-align:left}
.purela tbody th{font-weight:normal}
.purela figure{margin:1.2em 0}
.purela details{margin:1em 0;padding:.3em 0 .3em 1em;border-left:3px solid #0072b266}
.purela summary{cursor:pointer;font-weight:600}
.purela nav ol{padding-left:1.6em}
.purela nav li{margin:.3em 0}
.purela .controls{margin:.6em 0}
.purela .controls button{font:inherit;min-height:2.2em;margin:0 .4em .3em 0;padding:0 .8em}
.purela [aria-disabled=true]{opacity:.55}
.purela [aria-pressed=true]{font-weight:bold}
@media screen{
.purela .stepping{display:grid;grid-template-columns:100%;padding:0 .6em;border:1px solid #8886;
border-radius:8px}
.purela .stepping .move{grid-area:2/1;visibility:hidden}
.purela .stepping .now{visibility:visible}
}
@media screen and (max-width:540px){
.purela math{font-size:.8em}
.purela table{font-size:.74em}
.purela th,.purela td{padding:.25em .3em}
.purela mtd{padding:.15em .3em}
.purela thead .breaks{overflow-wrap:anywhere}
.purela details{padding-left:.3em}
.purela figure svg{aspect-ratio:var(--narrow)}
.purela .broad{display:none}
.purela .narrow{display:inline}
}
@media print{
.purela{max-width:none;line-height:1.3}
.purela nav,.purela .controls{display:none}
.purela h1{margin:0 0 .4em}
.purela h2,.purela h3{margin:.6em 0 .2em}
.purela p,.purela details,.purela figure{margin:.4em 0}
.purela .wide{overflow:visible;margin:.25em 0}
.purela .formula,.purela .run{gap:.3em 0;padding:.05em 2%}
.purela th,.purela td{padding:.05em .7em}
.purela .wide,.purela figure,.purela tr{break-inside:avoid}
.purela .long{break-inside:auto}
.purela figure{text-align:center}
.purela figure svg{max-width:145mm!important;max-height:108mm}
.purela h2,.purela h3,.purela summary,.purela .lead{break-after:avoid}
}
"""
PAGE_STYLE = """
:root{color-scheme:light dark;background:Canvas;color:CanvasText}
body{margin:0 auto;padding:1rem;max-width:46rem;font-family:system-ui,sans-serif}
@media (max-width:540px){body{padding:.6rem}}
@page{margin:13mm 16mm}
@media print{body{max-width:none;padding:0;font-size:9.5pt}}
"""
