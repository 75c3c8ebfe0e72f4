id: PTO-AVS-BLOCK-BSTART-MGATHER-MASK-DECODE-001
summary: BSTART.MGATHER.MASK is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1
          0 1
  cases:
  - name: MGATHER_MASK, type code 1
    given:
      a0: 0x4d4
      memory: {0x4d4: 0100807f73cb3f19 e49367d204233e18 c5f68c511c0ab979 18385a14}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 0
            8 20
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          pad: 0
          rows: |
            0 snan
            0 0x79b90a1c
  - name: MGATHER_MASK, type code 2
    given:
      a0: 0x47c
      memory: {0x47d: 20807f008006ab00 60fe100000000000 00a05600c076a500 80c2e4}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 0
            4 20
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0
          rows: |
            0 snan
            0 0xa576c000
  - name: MGATHER_MASK, type code 4
    given:
      a0: 0x41e
      memory: {0x420: 017cca167ebc6a07 3168c986}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pad: 0
          rows: |
            0 snan
            0 -1.123
  - name: MGATHER_MASK, type code 17
    given:
      a0: 0x40c
      memory: {0x40c: 3c0d5fe6e0142f7b 0000000028f8f469 97b3112aa4d09389 e64a405e}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 16
            12 0
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0x2a11b397
            0 0xe65f0d3c
  - name: MGATHER_MASK, type code 26
    given:
      a0: 0x412
      memory: {0x414: dd56075ecd83ecf2 ed7b}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 8
            4 2
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            0 62188
            0 22237
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: MGATHER_MASK, reserved type code 15
    run: 0x78611181
  - name: MGATHER_MASK, reserved type code 21
    run: 0xa8611181
  - name: MGATHER_MASK, reserved type code 22
    run: 0xb0611181
  - name: MGATHER_MASK, reserved type code 23
    run: 0xb8611181
  - name: MGATHER_MASK, reserved type code 29
    run: 0xe8611181
  - name: MGATHER_MASK, reserved type code 30
    run: 0xf0611181
  - name: MGATHER_MASK, reserved type code 31
    run: 0xf8611181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1611181
    expect: {fault: IllegalInstruction}
