id: PTO-AVS-BLOCK-BSTART-MGATHER-DECODE-001
summary: BSTART.MGATHER is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: MGATHER, type code 1
    given:
      a0: 0x40c
      memory: {0x40c: 0100807fe5b4f83f 318a7f4d43c48f2e 76302861ae7caa03 b7255559}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 20
            16 0
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          pad: 0
          rows: |
            0x4d7f8a31 0x03aa7cae
            0x61283076 snan
  - name: MGATHER, type code 2
    given:
      a0: 0x464
      memory: {0x465: 20807f0060229c00 c08f410080a8ca00 400df900e0b86600 e0dc8f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 16
            8 20
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0
          rows: |
            snan 0xf90d4000
            0x418fc000 0x66b8e000
  - name: MGATHER, type code 4
    given:
      a0: 0x416
      memory: {0x418: 017c30853895d86d 46bb3773}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 6
            8 2
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pad: 0
          rows: |
            -0.909 0x9538
            5984 snan
  - name: MGATHER, type code 17
    given:
      a0: 0x4f4
      memory: {0x4f4: 645ac98a027d2b5c 3816752ecd8c64f0 00000000117d4384 847b1028}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 20
            0 8
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          pad: 0
          rows: |
            0x5c2b7d02 0x84437d11
            0x8ac95a64 0x2e751638
  - name: MGATHER, type code 26
    given:
      a0: 0x422
      memory: {0x422: 95c8116a84ada1ea 6654e8676147}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 10
            4 8
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            51349 26600
            44420 21606
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: MGATHER, reserved type code 15
    run: 0x78411181
  - name: MGATHER, reserved type code 21
    run: 0xa8411181
  - name: MGATHER, reserved type code 22
    run: 0xb0411181
  - name: MGATHER, reserved type code 23
    run: 0xb8411181
  - name: MGATHER, reserved type code 29
    run: 0xe8411181
  - name: MGATHER, reserved type code 30
    run: 0xf0411181
  - name: MGATHER, reserved type code 31
    run: 0xf8411181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1411181
    expect: {fault: IllegalInstruction}
