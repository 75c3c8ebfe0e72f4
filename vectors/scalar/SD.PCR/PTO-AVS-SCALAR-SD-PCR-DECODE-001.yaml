id: PTO-AVS-SCALAR-SD-PCR-DECODE-001
summary: The fixed bits and the fields of SD.PCR
instruction: SD.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x22510, sp: 0x3426126bd69e52b6, memory: {0x9b8: 35cf2909c0c31782}}
    run: sd.pcr sp, [-0x86d6]
    expect: {memory: {0x9b8: b6529ed66b122634}}
  - name: pattern 2
    given: {tpc: 0x1db28, a2: 0x681b0aee360089d5, memory: {0x940: e90a4b9eb2051471}}
    run: sd.pcr a2, [-0x747a]
    expect: {memory: {0x940: d5890036ee0a1b68}}
  - name: pattern 3
    given: {tpc: 0xfffffffffffcba0c, a0: 0x116f991e84d5d0b6, memory: {0x7d0: 19532ca0a7c13331}}
    run: sd.pcr a0, [0xd371]
    expect: {memory: {0x7d0: b6d0d5841e996f11}}
  - name: pattern 4
    given: {tpc: 0xfffffffffffd02ec, u: [28, 0x1e68c1cf929a235e], memory: {0x5f0: 79eded50d54f3cc7}}
    run: sd.pcr u#2, [0xc0c1]
    expect: {memory: {0x5f0: 5e239a92cfc1681e}}
  - name: pattern 5
    given: {tpc: 0xffffffffffff716c, x2: 0x846d0852d3b70207, memory: {0x998: 17ae0051c09612ab}}
    run: sd.pcr x2, [0x260b]
    expect: {memory: {0x998: 0702b7d352086d84}}
  - name: pattern 6
    given: {tpc: 0x377c8, t: [24, 25, 26, 0xe83ee72d6f45a2bb], memory: {0xa98: 33f0f240ee7506e3}}
    run: sd.pcr t#4, [-0xdb4c]
    expect: {memory: {0xa98: bba2456f2de73ee8}}
  - name: pattern 7
    given: {tpc: 0xffffffffffff9510, a6: 0xdfe83702c0b658ae, memory: {0x680: b56a4b69cb2d3a7a}}
    run: sd.pcr a6, [0x1c5c]
    expect: {memory: {0x680: ae58b6c00237e8df}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x911f6f22918a7132, memory: {0x5c0: afd8d9b3979b2663}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1301306b
  - name: bit 2
    run: 0x1301306d
  - name: bit 3
    run: 0x13013061
  - name: bit 4
    run: 0x13013079
  - name: bit 14
    run: 0x13017069
