id: PTO-AVS-BLOCK-GMOV-READINESS-001
summary: GMOV needs its source in all four PEs
instruction: BSTART.GMOV
origin: avs fill, with the model's results
rule: All four PEs hold the source, however few the mask selects
given:
  tiles:
    T#1:
      dtype: U16
      pe_mask: 1110
      rows: |
        19897 57043 45986
        47863 56248 47797
run: BSTART.GMOV U16; B.IOT T#1, mask=1000, <last>, ->N<128B>; B.IOR a0; BSTOP
cases:
- name: a source in all four
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          19897 57043 45986
          47863 56248 47797
  expect:
    tiles:
      N#1:
        dtype: U16
        pe_mask: 1000
        rows: |
          19897 57043 45986
          47863 56248 47797
- name: source 1000, mask 1000
  breaks: peer-source-allocated
  given:
    tiles:
      T#1:
        dtype: U16
        pe_mask: 1000
        rows: |
          19897 57043 45986
          47863 56248 47797
  expect: {fault: TileLegality}
- name: source 1100, mask 1100
  breaks: peer-source-allocated
  given:
    tiles:
      T#1:
        dtype: U16
        pe_mask: 1100
        rows: |
          19897 57043 45986
          47863 56248 47797
  run: BSTART.GMOV U16; B.IOT T#1, mask=1100, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
- name: source 1110, mask 1000
  breaks: peer-source-allocated
  expect: {fault: TileLegality}
- name: source 1110, mask 1111
  breaks: peer-source-allocated
  run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
- name: source 0001, mask 0001
  breaks: peer-source-allocated
  given:
    tiles:
      T#1:
        dtype: U16
        pe_mask: 0001
        rows: |
          19897 57043 45986
          47863 56248 47797
  run: BSTART.GMOV U16; B.IOT T#1, mask=0001, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
