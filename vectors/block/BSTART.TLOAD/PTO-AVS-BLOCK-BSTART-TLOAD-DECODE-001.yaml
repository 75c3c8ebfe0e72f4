id: PTO-AVS-BLOCK-BSTART-TLOAD-DECODE-001
summary: BSTART.TLOAD is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: TLOAD, type code 1
    given: {a0: 0x414, a1: 16, memory: {0x414: 0100807fe073048b 9bcf97ad73564388 fbbe5d13ddc40e1d d7895257}}
    run: |
      BSTART.TLOAD FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x8b0473e0
            0x135dbefb 0x1d0ec4dd
  - name: TLOAD, type code 2
    given: {a0: 0x4e4, a1: 16, memory: {0x4e5: 20807f00603caa00 a078c500e0a39300 400fed00e07aea00 c05ec7}}
    run: |
      BSTART.TLOAD TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0xaa3c6000
            0xed0f4000 0xea7ae000
  - name: TLOAD, type code 4
    given: {a0: 0x45a, a1: 8, memory: {0x45a: 017c165287ae202b 1ced23d3fa7a}}
    run: |
      BSTART.TLOAD FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 48.6875
            -5232 0xd323
  - name: TLOAD, type code 17
    given: {a0: 0x4ac, a1: 16, memory: {0x4ac: ee36cb9c664e9c88 8f6ba9e042839cf6 f509eecd0594dad7 240650ee}}
    run: |
      BSTART.TLOAD S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x9ccb36ee 0x889c4e66
            0xcdee09f5 0xd7da9405
  - name: TLOAD, type code 26
    given: {a0: 0x41e, a1: 8, memory: {0x41e: 8f3f424452a51202 a7099d8604b0}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            16271 17474
            2471 34461
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: TLOAD, reserved type code 15
    run: 0x78011181
  - name: TLOAD, reserved type code 21
    run: 0xa8011181
  - name: TLOAD, reserved type code 22
    run: 0xb0011181
  - name: TLOAD, reserved type code 23
    run: 0xb8011181
  - name: TLOAD, reserved type code 29
    run: 0xe8011181
  - name: TLOAD, reserved type code 30
    run: 0xf0011181
  - name: TLOAD, reserved type code 31
    run: 0xf8011181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1011181
    expect: {fault: IllegalInstruction}
