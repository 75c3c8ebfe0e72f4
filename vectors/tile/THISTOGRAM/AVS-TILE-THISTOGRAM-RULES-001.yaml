id: AVS-TILE-THISTOGRAM-RULES-001
summary: "THISTOGRAM: the zero mask; what it leaves alone"
instruction: THISTOGRAM
origin: avs fill, with the model's results
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            51760 51949 46561 19071
            46498 51816 46521 13639
        U#1:
          dtype: U8
          rows: |
            202 0
            181 0
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=0000, <last>, ->M<2KB>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<2KB>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1:
          dtype: U16
          rows: |
            58642 58865 16771 25922
            16734 58785 16721 49549
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: U8
          rows: |
            229 0
            65 0
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 1110
          rows: |
            0*18 1*223 2*15
            0*81 1*13 2*162
