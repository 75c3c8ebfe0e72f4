id: PTO-AVS-FSU-FRECIP-EXEC-001
summary: "FRECIP: datapath"
instruction: FRECIP
origin: avs fill, with the model's results
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1, and 7 more"
    given: {a0: 0x3ff72d889387ddd5, a1: 0xc01d1e828295c679, a2: 0x401ada02c8135379, a3: 0xbffeb0ef3e440221, a4: 0x3ff0000006531610, a5: 0xbff0000002000000, a6: 0x3fefffffffffffff, a7: 0x3ff0000002d413cd}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t; frecip.fd a4, ->u; frecip.fd a5, ->u; frecip.fd a6, ->u; frecip.fd a7, ->u
    expect: {t: [0xbfe0aead637fdb1c, 0x3fc31158d1fb19f3, 0xbfc19539cf405b8d, 0x3fe6170cf211ef7d], u: [0x3feffffffa57d867, 0x3ff0000000000001, 0xbfeffffffc000000, 0x3feffffff359d3e5], flags: inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0x3fddf58c, a1: 0xc2642997, a2: 0x421d0c46, a3: 0x3fcf012f, a4: 0x3f800001, a5: 0x3f8005a8, a6: 0x3f800ca7, a7: 0xbf800800}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t; frecip.fs a4, ->u; frecip.fs a5, ->u; frecip.fs a6, ->u; frecip.fs a7, ->u
    expect: {t: [0x3f1e4bc5, 0x3cd0a650, 0xbc8f9df1, 0x3f13a179], u: [0xbf7ff001, 0x3f7fe6b5, 0x3f7ff4b0, 0x3f7ffffe], flags: inexact}
