id: PTO-AVS-BLOCK-BSTART-GMOV-DECODE-001
summary: BSTART.GMOV is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.GMOV
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: GMOV, type code 1
    given:
      a0: 2
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x0e7d5f4d
            0x05156252 0x7760a89d
    run: BSTART.GMOV FP32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x0e7d5f4d
            0x05156252 0x7760a89d
  - name: GMOV, type code 2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0xa5cfa000
            0x1abbe000 0x9aa4e000
    run: BSTART.GMOV TF32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0xa5cfa000
            0x1abbe000 0x9aa4e000
  - name: GMOV, type code 4
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.3586
            0xac53 0xdb53
    run: BSTART.GMOV FP16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.3586
            0xac53 0xdb53
  - name: GMOV, type code 17
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xa1afe3ec 0x48498685
            0x18e2024b 0x917ff63f
    run: BSTART.GMOV S32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xa1afe3ec 0x48498685
            0x18e2024b 0x917ff63f
  - name: GMOV, type code 26
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            32119 26533
            45295 38211
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            32119 26533
            45295 38211
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: GMOV, reserved type code 15
    run: 0x78d11181
  - name: GMOV, reserved type code 21
    run: 0xa8d11181
  - name: GMOV, reserved type code 22
    run: 0xb0d11181
  - name: GMOV, reserved type code 23
    run: 0xb8d11181
  - name: GMOV, reserved type code 29
    run: 0xe8d11181
  - name: GMOV, reserved type code 30
    run: 0xf0d11181
  - name: GMOV, reserved type code 31
    run: 0xf8d11181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1d11181
    expect: {fault: IllegalInstruction}
