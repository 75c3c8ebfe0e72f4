id: PTO-AVS-BLOCK-BSTART-TSTORE-DECODE-001
summary: BSTART.TSTORE is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: TSTORE, type code 1
    given:
      a0: 0x4a4
      a1: 16
      memory: {0x4a4: 0100807f2ad94a8c e70df2b5279316ef d6717ae3c18ed55a f9a6df01}
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x6660e512
            0xa039085a 0x3e50c687
    run: |
      BSTART.TSTORE FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4a8: 12e56066, 0x4b4: 5a0839a087c6503e}}
  - name: TSTORE, type code 2
    given:
      a0: 0x4d4
      a1: 16
      memory: {0x4d5: 20807f0040c73200 009e3500c00e3100 602b120060363200 204f19}
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x69a5e000
            0x6f664000 0xb172e000
    run: |
      BSTART.TSTORE TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4d9: e0a569, 0x4e5: 40666f00e072b1}}
  - name: TSTORE, type code 4
    given:
      a0: 0x416
      a1: 8
      memory: {0x416: 017c7fd0528cad63 11f48ad9561d}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.033
            0xa9e4 -25.67
    run: |
      BSTART.TSTORE FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x418: 39a8528cad63e4a9 6bce}}
  - name: TSTORE, type code 17
    given:
      a0: 0x444
      a1: 16
      memory: {0x444: 4499577c10039232 ff27edca58643f28 e9d43359d378f5c1 3842a5fe}
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x09a940bb 0x9a2a4fff
            0x6b546659 0x1a6f76e7
    run: |
      BSTART.TSTORE S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x444: bb40a909ff4f2a9a, 0x454: 5966546be7766f1a}}
  - name: TSTORE, type code 26
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40e: 0fe0f51467cf2ce1 ce4cc47eda5d}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            55102 16089
            28509 39093
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40e: 3ed7d93e67cf2ce1 5d6fb598}}
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: TSTORE, reserved type code 15
    run: 0x78111181
  - name: TSTORE, reserved type code 21
    run: 0xa8111181
  - name: TSTORE, reserved type code 22
    run: 0xb0111181
  - name: TSTORE, reserved type code 23
    run: 0xb8111181
  - name: TSTORE, reserved type code 29
    run: 0xe8111181
  - name: TSTORE, reserved type code 30
    run: 0xf0111181
  - name: TSTORE, reserved type code 31
    run: 0xf8111181
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: SPART, type code 4
    given:
      a0: 0x472
      a1: 8
      memory: {0x472: 017c4fb9067330cf 00cd7a756e13}
      tiles:
        S37:
          dtype: FP16
          shape: [16, 4]
          initialized: 1111
          published: true
          rows: |
            snan 0x97a3
            0x9b72 -1782
    run: |
      BSTART.TSTORE.SPART FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x474: a397067330cf729b f6e6}}
  - name: SPART, type code 27
    given:
      a0: 0x41f
      a1: 4
      memory: {0x41f: c8ed1ad4e9c069}
      tiles:
        S37:
          dtype: U8
          shape: [32, 4]
          initialized: 1111
          published: true
          rows: |
            77 37
            21 147
    run: |
      BSTART.TSTORE.SPART U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x41f: 4d251ad41593}}
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: SPART, reserved type code 15
    run: 0x78e11181
  - name: SPART, reserved type code 21
    run: 0xa8e11181
  - name: SPART, reserved type code 22
    run: 0xb0e11181
  - name: SPART, reserved type code 23
    run: 0xb8e11181
  - name: SPART, reserved type code 29
    run: 0xe8e11181
  - name: SPART, reserved type code 30
    run: 0xf0e11181
  - name: SPART, reserved type code 31
    run: 0xf8e11181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1111181
    expect: {fault: IllegalInstruction}
