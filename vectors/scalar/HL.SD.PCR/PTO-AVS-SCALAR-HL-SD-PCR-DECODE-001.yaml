id: PTO-AVS-SCALAR-HL-SD-PCR-DECODE-001
summary: The fixed bits and the fields of HL.SD.PCR
instruction: HL.SD.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x23e7ef1c, a3: 0xcca11a24ef0200e, memory: {0x990: d930050ab7ccb0ed}}
    run: hl.sd.pcr a3, [-0x8f9f963]
    expect: {memory: {0x990: 0e20f04ea211ca0c}}
  - name: pattern 2
    given: {tpc: 0x343f6188, a0: 0xd2e1426f131178a0, memory: {0xa60: 6da8de4eb44fb8e4}}
    run: hl.sd.pcr a0, [-0xd0fd5ca]
    expect: {memory: {0xa60: a07811136f42e1d2}}
  - name: pattern 3
    given: {tpc: 0xffffffffdc70375c, a7: 0x3a0686428d0edfb8, memory: {0x7a0: ff232d64e2d2e9a3}}
    run: hl.sd.pcr a7, [0x8e3f411]
    expect: {memory: {0x7a0: b8df0e8d4286063a}}
  - name: pattern 4
    given: {tpc: 0xffffffffcaabcb48, t: [0xbe50257f59c56e37], memory: {0x848: ddc936f8174743d0}}
    run: hl.sd.pcr t#1, [0xd550f40]
    expect: {memory: {0x848: 376ec5597f2550be}}
  - name: pattern 5
    given: {tpc: 0xfffffffff7c9460c, s7: 0xc0efe7809cd7bb24, memory: {0x938: 172fc3e4f282aa28}}
    run: hl.sd.pcr s7, [0x20db0cb]
    expect: {memory: {0x938: 24bbd79c80e7efc0}}
  - name: pattern 6
    given: {tpc: 0x2f54e168, s3: 0x9b900dbc47339b73, memory: {0x708: e9b89f5954c126c1}}
    run: hl.sd.pcr s3, [-0xbd53698]
    expect: {memory: {0x708: 739b3347bc0d909b}}
  - name: pattern 7
    given: {tpc: 0xffffffffd99ec0a0, x1: 0x78cbc111775cda93, memory: {0x738: a75427aa2297b4a2}}
    run: hl.sd.pcr x1, [0x99851a6]
    expect: {memory: {0x738: 93da5c7711c1cb78}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc44bea8eaa795c75, memory: {0x960: d5ae610d495e71f6}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x21813068000e
  - name: bit 17
    run: 0x2181306b000e
  - name: bit 18
    run: 0x2181306d000e
  - name: bit 19
    run: 0x21813061000e
  - name: bit 20
    run: 0x21813079000e
  - name: bit 21
    run: 0x21813049000e
  - name: bit 30
    run: 0x21817069000e
