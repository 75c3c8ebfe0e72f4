id: PTO-AVS-BLOCK-BSTART-SFU-ENGINE-001
summary: "BSTART.SFU: selectors"
instruction: BSTART.SFU
origin: avs fill, with the model's results
rule: Each selector of the engine opens an element bundle
expect: {s2: 5}
cases:
- name: TDIV
  run: BSTART.SFU TDIV, U32; lsrget 2, ->s2
- name: TREM
  run: BSTART.SFU TREM, U32; lsrget 2, ->s2
- name: TEXP
  run: BSTART.SFU TEXP, U32; lsrget 2, ->s2
- name: TLOG
  run: BSTART.SFU TLOG, U32; lsrget 2, ->s2
- name: TRECIP
  run: BSTART.SFU TRECIP, U32; lsrget 2, ->s2
- name: TSQRT
  run: BSTART.SFU TSQRT, U32; lsrget 2, ->s2
- name: TRSQRT
  run: BSTART.SFU TRSQRT, U32; lsrget 2, ->s2
- name: TDIVS
  run: BSTART.SFU TDIVS, U32; lsrget 2, ->s2
- name: TREMS
  run: BSTART.SFU TREMS, U32; lsrget 2, ->s2
- name: TROWSUM
  run: BSTART.SFU TROWSUM, U32; lsrget 2, ->s2
- name: TROWMAX
  run: BSTART.SFU TROWMAX, U32; lsrget 2, ->s2
- name: TROWMIN
  run: BSTART.SFU TROWMIN, U32; lsrget 2, ->s2
- name: TROWPROD
  run: BSTART.SFU TROWPROD, U32; lsrget 2, ->s2
- name: TROWEXPAND
  run: BSTART.SFU TROWEXPAND, U32; lsrget 2, ->s2
- name: TROWEXPANDADD
  run: BSTART.SFU TROWEXPANDADD, U32; lsrget 2, ->s2
- name: TROWEXPANDSUB
  run: BSTART.SFU TROWEXPANDSUB, U32; lsrget 2, ->s2
- name: TROWEXPANDMUL
  run: BSTART.SFU TROWEXPANDMUL, U32; lsrget 2, ->s2
- name: TROWEXPANDDIV
  run: BSTART.SFU TROWEXPANDDIV, U32; lsrget 2, ->s2
- name: TROWEXPANDMAX
  run: BSTART.SFU TROWEXPANDMAX, U32; lsrget 2, ->s2
- name: TROWEXPANDMIN
  run: BSTART.SFU TROWEXPANDMIN, U32; lsrget 2, ->s2
- name: TROWEXPANDEXPDIF
  run: BSTART.SFU TROWEXPANDEXPDIF, U32; lsrget 2, ->s2
- name: TROWARGMAX
  run: BSTART.SFU TROWARGMAX, U32; lsrget 2, ->s2
- name: TROWARGMIN
  run: BSTART.SFU TROWARGMIN, U32; lsrget 2, ->s2
- name: TCOLSUM
  run: BSTART.SFU TCOLSUM, U32; lsrget 2, ->s2
- name: TCOLMAX
  run: BSTART.SFU TCOLMAX, U32; lsrget 2, ->s2
- name: TCOLMIN
  run: BSTART.SFU TCOLMIN, U32; lsrget 2, ->s2
- name: TCOLPROD
  run: BSTART.SFU TCOLPROD, U32; lsrget 2, ->s2
- name: TCOLEXPAND
  run: BSTART.SFU TCOLEXPAND, U32; lsrget 2, ->s2
- name: TCOLEXPANDADD
  run: BSTART.SFU TCOLEXPANDADD, U32; lsrget 2, ->s2
- name: TCOLEXPANDSUB
  run: BSTART.SFU TCOLEXPANDSUB, U32; lsrget 2, ->s2
- name: TCOLEXPANDMUL
  run: BSTART.SFU TCOLEXPANDMUL, U32; lsrget 2, ->s2
- name: TCOLEXPANDDIV
  run: BSTART.SFU TCOLEXPANDDIV, U32; lsrget 2, ->s2
- name: TCOLEXPANDMAX
  run: BSTART.SFU TCOLEXPANDMAX, U32; lsrget 2, ->s2
- name: TCOLEXPANDMIN
  run: BSTART.SFU TCOLEXPANDMIN, U32; lsrget 2, ->s2
- name: TCOLEXPANDEXPDIF
  run: BSTART.SFU TCOLEXPANDEXPDIF, U32; lsrget 2, ->s2
- name: TCOLARGMAX
  run: BSTART.SFU TCOLARGMAX, U32; lsrget 2, ->s2
- name: TCOLARGMIN
  run: BSTART.SFU TCOLARGMIN, U32; lsrget 2, ->s2
- name: TCONCAT
  run: BSTART.SFU TCONCAT, U32; lsrget 2, ->s2
- name: TEXTRACT
  run: BSTART.SFU TEXTRACT, U32; lsrget 2, ->s2
- name: TINSERT
  run: BSTART.SFU TINSERT, U32; lsrget 2, ->s2
- name: TIMG2COL
  run: BSTART.SFU TIMG2COL, U32; lsrget 2, ->s2
- name: TFILLPAD
  run: BSTART.SFU TFILLPAD, U32; lsrget 2, ->s2
- name: TCI
  run: BSTART.SFU TCI, U32; lsrget 2, ->s2
- name: TTRI
  run: BSTART.SFU TTRI, U32; lsrget 2, ->s2
- name: THISTOGRAM
  run: BSTART.SFU THISTOGRAM, U32; lsrget 2, ->s2
- name: TQUANT
  run: BSTART.SFU TQUANT, U32; lsrget 2, ->s2
- name: TDEQUANT
  run: BSTART.SFU TDEQUANT, U32; lsrget 2, ->s2
- name: TSORT
  run: BSTART.SFU TSORT, U32; lsrget 2, ->s2
- name: TMRGSORT
  run: BSTART.SFU TMRGSORT, U32; lsrget 2, ->s2
- name: TTRANS
  run: BSTART.SFU TTRANS, U32; lsrget 2, ->s2
- name: TGATHER
  run: BSTART.SFU TGATHER, U32; lsrget 2, ->s2
- name: TSCATTER
  run: BSTART.SFU TSCATTER, U32; lsrget 2, ->s2
- name: TPARTADD
  run: BSTART.SFU TPARTADD, U32; lsrget 2, ->s2
- name: TPARTMUL
  run: BSTART.SFU TPARTMUL, U32; lsrget 2, ->s2
- name: TPARTMAX
  run: BSTART.SFU TPARTMAX, U32; lsrget 2, ->s2
- name: TPARTMIN
  run: BSTART.SFU TPARTMIN, U32; lsrget 2, ->s2
