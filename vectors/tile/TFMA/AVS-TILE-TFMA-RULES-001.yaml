id: AVS-TILE-TFMA-RULES-001
summary: "TFMA: a large tile; a second type of code 0; default dimensions"
instruction: TFMA
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 56 -58 -4 50}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 51 -7 47}
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 12 56 -31 15 -16}
    run: |
      BSTART.VEC TFMA, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 2868 462 -219 2565 -408 -2714 -148 -381 2647 -2974 40 2406 2825 421 -204 2562 -336 -2757 -189 -366 2644 -2902 -3 2365 2840 418 -132 2519 -377 -2742 -192 -294 2601 -2943 12 2362 2912 375 -173 2534 -380 -2670 -235 -335 2616 -2946 84 2319 2871 390 -176 2606 -423 -2711 -220 -338 2688 -2989 43 2334}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 46 -35, 30 9 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-15 -14 -28, 52 -42 43]}
        M#1: {dtype: S16, shape: [16, 4], rows: [-42 39 45, -41 21 34]}
    run: |
      BSTART.VEC TFMA, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [56 -57 -15 -52]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-33 57 17 13]}
        M#1: {dtype: S16, shape: [16, 4], rows: [48 51 59 45]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [16, 4], rows: [-1800 -3198 -196 -631]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-47 -10 -21, -40 -4 44]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-27 -49 -4, -47 2 55]}
        M#1: {dtype: S16, shape: [16, 4], rows: [-50 -9 6, -57 -15 37]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-52 -36]}
        U#1: {dtype: S16, shape: [16, 4], rows: [38 6]}
        M#1: {dtype: S16, shape: [16, 4], rows: [9 52]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
