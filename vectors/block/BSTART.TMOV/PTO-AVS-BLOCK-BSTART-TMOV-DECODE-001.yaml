id: PTO-AVS-BLOCK-BSTART-TMOV-DECODE-001
summary: BSTART.TMOV is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.TMOV
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: TMOV, type code 1
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0xe704892d
            0xa2b6a1f7 0xe0da708e
    run: |
      BSTART.TMOV FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0xe704892d
            0xa2b6a1f7 0xe0da708e
  - name: TMOV, type code 2
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x389b8000
            0xf79f6000 9.58e14
    run: |
      BSTART.TMOV TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x389b8000
            0xf79f6000 9.58e14
  - name: TMOV, type code 4
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -11.86
            15008 -931
    run: |
      BSTART.TMOV FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -11.86
            15008 -931
  - name: TMOV, type code 17
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x47fba9f8 0xb3de2a2d
            0xd6cacb60 0x694acbdf
    run: |
      BSTART.TMOV S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x47fba9f8 0xb3de2a2d
            0xd6cacb60 0x694acbdf
  - name: TMOV, type code 26
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            51235 30684
            50893 36393
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            51235 30684
            50893 36393
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: TMOV, reserved type code 15
    run: 0x78211181
  - name: TMOV, reserved type code 21
    run: 0xa8211181
  - name: TMOV, reserved type code 22
    run: 0xb0211181
  - name: TMOV, reserved type code 23
    run: 0xb8211181
  - name: TMOV, reserved type code 29
    run: 0xe8211181
  - name: TMOV, reserved type code 30
    run: 0xf0211181
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: INSERT, type code 4
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 0x0d29
            1407 0xa647
    run: |
      BSTART.TMOV.L2S.INSERT FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [16, 4]
          initialized: 1111
          published: false
          rows: |
            snan 0x0d29
            1407 0xa647
  - name: INSERT, type code 27
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            186 208
            227 105
    run: |
      BSTART.TMOV.L2S.INSERT U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [32, 4]
          initialized: 1111
          published: false
          rows: |
            186 208
            227 105
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: INSERT, reserved type code 15
    run: 0x78911181
  - name: INSERT, reserved type code 21
    run: 0xa8911181
  - name: INSERT, reserved type code 22
    run: 0xb0911181
  - name: INSERT, reserved type code 23
    run: 0xb8911181
  - name: INSERT, reserved type code 29
    run: 0xe8911181
  - name: INSERT, reserved type code 30
    run: 0xf0911181
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: PUBLISH, type code 4
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 0.03278
            13.38 -7296
    run: |
      BSTART.TMOV.L2S.PUBLISH FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [16, 4]
          initialized: 1111
          published: true
          rows: |
            snan 0.03278
            13.38 -7296
  - name: PUBLISH, type code 27
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            192 169
            92 220
    run: |
      BSTART.TMOV.L2S.PUBLISH U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [32, 4]
          initialized: 1111
          published: true
          rows: |
            192 169
            92 220
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: PUBLISH, reserved type code 15
    run: 0x78a11181
  - name: PUBLISH, reserved type code 21
    run: 0xa8a11181
  - name: PUBLISH, reserved type code 22
    run: 0xb0a11181
  - name: PUBLISH, reserved type code 23
    run: 0xb8a11181
  - name: PUBLISH, reserved type code 29
    run: 0xe8a11181
  - name: PUBLISH, reserved type code 30
    run: 0xf0a11181
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: BROADCAST, type code 4
    given:
      tiles:
        S37:
          dtype: FP16
          shape: [16, 4]
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan -1.775
            -0.1168 -65
    run: |
      BSTART.TMOV.S2L.BROADCAST FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pad: 3e-7
          rows: |
            snan -1.775
            -0.1168 -65
  - name: BROADCAST, type code 27
    given:
      tiles:
        S37:
          dtype: U8
          shape: [32, 4]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            4 178
            56 36
    run: |
      BSTART.TMOV.S2L.BROADCAST U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          pad: 5
          rows: |
            4 178
            56 36
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: BROADCAST, reserved type code 15
    run: 0x78b11181
  - name: BROADCAST, reserved type code 21
    run: 0xa8b11181
  - name: BROADCAST, reserved type code 22
    run: 0xb0b11181
  - name: BROADCAST, reserved type code 23
    run: 0xb8b11181
  - name: BROADCAST, reserved type code 29
    run: 0xe8b11181
  - name: BROADCAST, reserved type code 30
    run: 0xf0b11181
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: EXTRACT, type code 4
    given:
      tiles:
        S37:
          dtype: FP16
          shape: [16, 4]
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0xd90d
            0.1174 2366
    run: |
      BSTART.TMOV.S2L.EXTRACT FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pad: 3e-7
          rows: |
            snan 0xd90d
            0.1174 2366
  - name: EXTRACT, type code 27
    given:
      tiles:
        S37:
          dtype: U8
          shape: [32, 4]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            20 153
            250 138
    run: |
      BSTART.TMOV.S2L.EXTRACT U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          pad: 5
          rows: |
            20 153
            250 138
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: EXTRACT, reserved type code 15
    run: 0x78c11181
  - name: EXTRACT, reserved type code 21
    run: 0xa8c11181
  - name: EXTRACT, reserved type code 22
    run: 0xb0c11181
  - name: EXTRACT, reserved type code 23
    run: 0xb8c11181
  - name: EXTRACT, reserved type code 29
    run: 0xe8c11181
  - name: EXTRACT, reserved type code 30
    run: 0xf0c11181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1211181
    expect: {fault: IllegalInstruction}
