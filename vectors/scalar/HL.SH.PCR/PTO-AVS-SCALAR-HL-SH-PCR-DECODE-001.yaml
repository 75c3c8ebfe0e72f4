id: PTO-AVS-SCALAR-HL-SH-PCR-DECODE-001
summary: The fixed bits and the fields of HL.SH.PCR
instruction: HL.SH.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xffffffffddd10490, s8: 0x74a246aa43952f1, memory: {0xab4: 815b}}
    run: hl.sh.pcr s8, [0x88bc189]
    expect: {memory: {0xab4: f152}}
  - name: pattern 2
    given: {tpc: 0x37d6f068, s3: 0x8127d6db2017bdb8, memory: {0xa00: f9be}}
    run: hl.sh.pcr s3, [-0xdf5b99a]
    expect: {memory: {0xa00: b8bd}}
  - name: pattern 3
    given: {tpc: 0xffffffffc27bc1f4, u: [28, 29, 0x55da176bed0515a6], memory: {0x534: 6fc3}}
    run: hl.sh.pcr u#3, [0xf6110d0]
    expect: {memory: {0x534: a615}}
  - name: pattern 4
    given: {tpc: 0xcaf40d8, sp: 0xf11e21bcb1dd3e88, memory: {0x660: dd5e}}
    run: hl.sh.pcr sp, [-0x32bce9e]
    expect: {memory: {0x660: 883e}}
  - name: pattern 5
    given: {tpc: 0xffffffffe3bc53d0, s6: 0xd77a10d906aed486, memory: {0x4c0: b92b}}
    run: hl.sh.pcr s6, [0x710ec3c]
    expect: {memory: {0x4c0: 86d4}}
  - name: pattern 6
    given: {tpc: 0x394f0ecc, a6: 0xc531e9c6f140b77b, memory: {0x8f0: 59d0}}
    run: hl.sh.pcr a6, [-0xe53c177]
    expect: {memory: {0x8f0: 7bb7}}
  - name: pattern 7
    given: {tpc: 0xfffffffffe21d908, a2: 0xf43f5d4cfd5038a8, memory: {0x564: 9fe0}}
    run: hl.sh.pcr a2, [0x778b17]
    expect: {memory: {0x564: a838}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x874ae486b08b3d37, memory: {0x9f4: ebc2}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x23d11068000e
  - name: bit 17
    run: 0x23d1106b000e
  - name: bit 18
    run: 0x23d1106d000e
  - name: bit 19
    run: 0x23d11061000e
  - name: bit 20
    run: 0x23d11079000e
  - name: bit 21
    run: 0x23d11049000e
  - name: bit 30
    run: 0x23d15069000e
