id: PTO-AVS-TILE-CUBE-GENERIC-001
summary: "PROGRAM: cube sources"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A tile in a CUBE layout is no source for the VEC or the SFU
breaks: source-indexable
run: |
  BSTART.VEC TABS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: TABS of CUBE_M16
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          54 -57 59
          27 26 35
- name: TABS of CUBE_M32
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [32, 4]
        layout: CUBE_M32
        rows: |
          54 -57 59
          27 26 35
- name: TABS of CUBE_N8
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          54 -57 59
          27 26 35
- name: TROWSUM of CUBE_M16
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          56 52 53
          -20 43 21
  run: |
    BSTART.SFU TROWSUM, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: TROWSUM of CUBE_M32
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [32, 4]
        layout: CUBE_M32
        rows: |
          56 52 53
          -20 43 21
  run: |
    BSTART.SFU TROWSUM, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: TROWSUM of CUBE_N8
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          56 52 53
          -20 43 21
  run: |
    BSTART.SFU TROWSUM, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: TCVT of CUBE_M16
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          18 51 35
          -10 -50 -13
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S32, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
- name: TCVT of CUBE_M32
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [32, 4]
        layout: CUBE_M32
        rows: |
          18 51 35
          -10 -50 -13
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S32, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
- name: TCVT of CUBE_N8
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          18 51 35
          -10 -50 -13
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S32, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
- name: TTRANS of CUBE_M16
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          27 33 -24
          25 51 -6
  run: |
    BSTART.SFU TTRANS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: TTRANS of CUBE_M32
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [32, 4]
        layout: CUBE_M32
        rows: |
          27 33 -24
          25 51 -6
  run: |
    BSTART.SFU TTRANS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: TTRANS of CUBE_N8
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          27 33 -24
          25 51 -6
  run: |
    BSTART.SFU TTRANS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
