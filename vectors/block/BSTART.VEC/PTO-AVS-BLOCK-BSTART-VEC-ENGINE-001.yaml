id: PTO-AVS-BLOCK-BSTART-VEC-ENGINE-001
summary: "BSTART.VEC: selectors"
instruction: BSTART.VEC
origin: avs fill, with the model's results
rule: Each selector of the engine opens an element bundle
expect: {s2: 5}
cases:
- name: TADD
  run: BSTART.VEC TADD, U32; lsrget 2, ->s2
- name: TSUB
  run: BSTART.VEC TSUB, U32; lsrget 2, ->s2
- name: TMUL
  run: BSTART.VEC TMUL, U32; lsrget 2, ->s2
- name: TAND
  run: BSTART.VEC TAND, U32; lsrget 2, ->s2
- name: TOR
  run: BSTART.VEC TOR, U32; lsrget 2, ->s2
- name: TXOR
  run: BSTART.VEC TXOR, U32; lsrget 2, ->s2
- name: TSHL
  run: BSTART.VEC TSHL, U32; lsrget 2, ->s2
- name: TSHR
  run: BSTART.VEC TSHR, U32; lsrget 2, ->s2
- name: TMAX
  run: BSTART.VEC TMAX, U32; lsrget 2, ->s2
- name: TMIN
  run: BSTART.VEC TMIN, U32; lsrget 2, ->s2
- name: TCMP
  run: BSTART.VEC TCMP, U32; lsrget 2, ->s2
- name: TABS
  run: BSTART.VEC TABS, U32; lsrget 2, ->s2
- name: TNOT
  run: BSTART.VEC TNOT, U32; lsrget 2, ->s2
- name: TNEG
  run: BSTART.VEC TNEG, U32; lsrget 2, ->s2
- name: TRELU
  run: BSTART.VEC TRELU, U32; lsrget 2, ->s2
- name: TSEL
  run: BSTART.VEC TSEL, U32; lsrget 2, ->s2
- name: TCVT
  run: BSTART.VEC TCVT, U32; lsrget 2, ->s2
- name: TFMA
  run: BSTART.VEC TFMA, U32; lsrget 2, ->s2
- name: TADDS
  run: BSTART.VEC TADDS, U32; lsrget 2, ->s2
- name: TSUBS
  run: BSTART.VEC TSUBS, U32; lsrget 2, ->s2
- name: TMULS
  run: BSTART.VEC TMULS, U32; lsrget 2, ->s2
- name: TANDS
  run: BSTART.VEC TANDS, U32; lsrget 2, ->s2
- name: TORS
  run: BSTART.VEC TORS, U32; lsrget 2, ->s2
- name: TXORS
  run: BSTART.VEC TXORS, U32; lsrget 2, ->s2
- name: TSHLS
  run: BSTART.VEC TSHLS, U32; lsrget 2, ->s2
- name: TSHRS
  run: BSTART.VEC TSHRS, U32; lsrget 2, ->s2
- name: TMAXS
  run: BSTART.VEC TMAXS, U32; lsrget 2, ->s2
- name: TMINS
  run: BSTART.VEC TMINS, U32; lsrget 2, ->s2
- name: TCMPS
  run: BSTART.VEC TCMPS, U32; lsrget 2, ->s2
- name: TSELS
  run: BSTART.VEC TSELS, U32; lsrget 2, ->s2
- name: TEXPANDS
  run: BSTART.VEC TEXPANDS, U32; lsrget 2, ->s2
