id: AVS-TILE-TABS-RULES-001
summary: "TABS: a large tile; a second type of code 0"
instruction: TABS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 47 -22 21 49}
    run: |
      BSTART.VEC TABS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 47 22 21 49}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [37 16 -14, 29 4 49]}
    run: |
      BSTART.VEC TABS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
