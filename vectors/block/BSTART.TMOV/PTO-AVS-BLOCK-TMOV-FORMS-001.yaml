id: PTO-AVS-BLOCK-TMOV-FORMS-001
summary: The five selectors of TMOV take their own kinds of operand
instruction: BSTART.TMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [4, 16]
      rows: |
        45190 26925
        59735 6203
        6906 38568
        10635 36630
run: |
  BSTART.TMOV.L2S.INSERT U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS mask=1111, ->S37<128B>
  B.IOT T#1, mask=1111, <last>
  BSTOP
cases:
- rule: Each of the five selectors is its own move
  cases:
  - name: 2, local
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            57987 6721
            43892 25765
            31638 7153
            32050 54642
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            57987 6721
            43892 25765
            31638 7153
            32050 54642
  - name: 9, INSERT
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            45190 26925
            59735 6203
            6906 38568
            10635 36630
  - name: 10, PUBLISH
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          rows: |
            snan 0x90c86bec
            0xd98c44ac 0x8ace7231
            0x7473d475 0xa520142c
            0xc7e557b1 0xc5ee0161
    run: |
      BSTART.TMOV.L2S.PUBLISH FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            snan 0x90c86bec
            0xd98c44ac 0x8ace7231
            0x7473d475 0xa520142c
            0xc7e557b1 0xc5ee0161
  - name: 11, BROADCAST
    given:
      tiles:
        S37:
          dtype: FP16
          shape: [4, 16]
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0x1ad5
            474.5 2160
            13.914 -0.0873
            0x525f 32480
        T#1: none
    run: |
      BSTART.TMOV.S2L.BROADCAST FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [4, 16]
          pad: 3e-7
          rows: |
            snan 0x1ad5
            474.5 2160
            13.914 -0.0873
            0x525f 32480
  - name: 12, EXTRACT
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            16457 50854
            54223 50432
            44660 58922
            33589 17466
        T#1: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0100
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [4, 16]
          pe_mask: 0100
          valid: [4, 2]
          rows: |
            _*16
            54223 50432 5*14
            _*16
            _*16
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
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
        S38:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            1107 36035
            11531 2520
            3514 15889
            34647 43772
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            45190 26925
            59735 6203
            6906 38568
            10635 36630
- rule: A BSTART.TMOV that names no type takes its source's
  run: |
    BSTART.TMOV DTYPE_NONE
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  cases:
  - name: no type
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            57987 6721
            43892 25765
            31638 7153
            32050 54642
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            57987 6721
            43892 25765
            31638 7153
            32050 54642
  - name: no type and no source
    breaks: move-type-known
    given:
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Each selector binds its own kinds of source and destination
  cases:
  - name: local, with a Shared destination
    breaks: local-move-not-shared
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: local, with a Shared source
    breaks: local-move-not-shared
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            16457 50854
            54223 50432
            44660 58922
            33589 17466
        T#1: none
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: INSERT with no B.IOS
    breaks: one-shared-tile
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: INSERT with a local destination
    breaks: shared-move-no-local-destination
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality, retired: 5}
  - name: INSERT with two sources
    breaks: shared-move-one-iot
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: INSERT with no B.IOT marked last
    breaks: shared-move-one-iot
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111
      BSTOP
    expect: {fault: TileLegality}
  - name: INSERT of another size
    breaks: shared-move-keeps-capacity
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<256B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each selector binds its own kinds of source and destination
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: INSERT of an undefined element
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            45190 26925
            59735 6203
            6906 38568
            10635 _
    expect: {fault: TileLegality}
- rule: Each selector binds its own kinds of source and destination
  given:
    tiles:
      S37:
        dtype: U16
        shape: [4, 16]
        pad: 5
        initialized: 1111
        published: true
        rows: |
          16457 50854
          54223 50432
          44660 58922
          33589 17466
  expect: {fault: TileLegality}
  cases:
  - name: INSERT with a CUBE conversion
    breaks: shared-not-converted
    given:
      tiles:
        S37: none
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: INSERT with a Shared source
    breaks: ios-size-marks-destination
    given:
      tiles:
        S37: none
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: EXTRACT with a Shared destination
    breaks: ios-size-marks-destination
    given:
      tiles:
        T#1: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
  - name: EXTRACT with another mask on B.IOS
    breaks: shared-move-masks-agree
    given:
      tiles:
        T#1: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1100
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
  - name: EXTRACT with no B.IOS
    breaks: one-shared-tile
    given:
      tiles:
        T#1: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
  - name: EXTRACT with a local source
    breaks: shared-move-one-iot
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            57987 6721
            43892 25765
            31638 7153
            32050 54642
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: A move reads no GPR
  breaks: shared-no-spare-gpr
  cases:
  - name: INSERT with a GPR
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: BundleControl}
