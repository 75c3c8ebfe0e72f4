id: PTO-AVS-SCALAR-HL-LHU-PCR-DECODE-001
summary: "HL.LHU.PCR: encoding"
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhu.pcr [0x33098b3], ->s2
    given: {tpc: 0xfffffffff33da49c, s2: -91, memory: {0x768: fd1f}}
    run: hl.lhu.pcr [0x33098b3], ->s2
    expect: {s2: 0x1ffd}
  - name: the fields of hl.lhu.pcr [0x80da43a], ->x2
    given: {tpc: 0xffffffffdfc974e8, x2: -91, memory: {0x5d0: 674e}}
    run: hl.lhu.pcr [0x80da43a], ->x2
    expect: {x2: 0x4e67}
  - name: the fields of hl.lhu.pcr [-0x17cba7d], ->s6
    given: {tpc: 0x5f2ee78, s6: -91, memory: {0x484: 0ffc}}
    run: hl.lhu.pcr [-0x17cba7d], ->s6
    expect: {s6: 0xfc0f}
  - name: the fields of hl.lhu.pcr [-0xf3ac624], ->a6
    given: {tpc: 0x3ceb20c0, a6: -91, memory: {0x830: a782}}
    run: hl.lhu.pcr [-0xf3ac624], ->a6
    expect: {a6: 0x82a7}
  - name: the fields of hl.lhu.pcr [0x1264f44], ->a5
    given: {tpc: 0xfffffffffb66caac, a5: -91, memory: {0x7bc: 2d0a}}
    run: hl.lhu.pcr [0x1264f44], ->a5
    expect: {a5: 0xa2d}
  - name: the fields of hl.lhu.pcr [-0xa57db8], ->ra
    given: {tpc: 0x295fd2c, ra: -91, memory: {0x64c: e1a9}}
    run: hl.lhu.pcr [-0xa57db8], ->ra
    expect: {ra: 0xa9e1}
  - name: the fields of hl.lhu.pcr [0x4f87225], ->s5
    given: {tpc: 0xffffffffec1e4110, s5: -91, memory: {0x9a4: 0d6c}}
    run: hl.lhu.pcr [0x4f87225], ->s5
    expect: {s5: 0x6c0d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x6c0: e950}}
  cases:
  - name: bit 16 inverted
    run: 0x00b85138000e
  - name: bit 17 inverted
    run: 0x00b8513b000e
  - name: bit 18 inverted
    run: 0x00b8513d000e
  - name: bit 19 inverted
    run: 0x00b85131000e
  - name: bit 22 inverted
    run: 0x00b85179000e
  - name: bit 29 inverted
    run: 0x00b87139000e
