id: PTO-AVS-BLOCK-BSTART-TEPL-ALIASES-001
summary: BSTART.VEC and BSTART.SFU are spellings of BSTART.TEPL
instruction: BSTART.TEPL
origin: avs fill, with the model's results
cases:
- rule: One encoding, with Mode and Function as the selector, runs the operations of both engines
  cases:
  - name: TADD
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -51 -25 -53
            -20 -48 19
        U#1:
          dtype: S16
          rows: |
            -51 12 -30
            49 18 54
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -102 -13 -83
            29 -30 73
  - name: TCI
    given: {a0: 88}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [88 89 90]}
  - name: TEXPANDS
    given: {a0: 36}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            36 36 36
            36 36 36
  - name: TMAX
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -44 40 -5
            -58 37 -22
        U#1:
          dtype: S16
          rows: |
            -38 15 13
            20 -45 -48
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -38 40 13
            20 37 -22
  - name: TNOT
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            9 4 23
            11 34 38
    run: |
      BSTART.VEC TNOT, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65526 65531 65512
            65524 65501 65497
  - name: TPARTADD
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            31 -47 -56
            -44 23 59
        U#1:
          dtype: S16
          rows: |
            -43 -23 -12
            -53 47 24
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -12 -70 -68
            -97 70 83
  - name: TSUBS
    given:
      a0: 5
      tiles:
        T#1:
          dtype: U16
          rows: |
            30 39 38
            59 37 3
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            25 34 33
            54 32 65534
  - name: TTRI
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 1 1
            0 0 1
  - name: TXOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            44 42 -32
            -15 19 -51
        U#1:
          dtype: S16
          rows: |
            -36 -17 30
            22 2 19
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -16 -59 -2
            -25 17 -34
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.VEC TADD, U32; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x205}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.VEC TADD, U32
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.VEC TADD, U32
    expect: {fault: BundlePostCommit}
