id: PTO-AVS-SCALAR-LD-PCR-DECODE-001
summary: "LD.PCR: encoding"
instruction: LD.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.pcr [-0xf0e7], ->x1
    given: {tpc: 0x3ce5c, x1: -91, memory: {0xac0: 7d3a913ff94e0092}}
    run: ld.pcr [-0xf0e7], ->x1
    expect: {x1: 0x92004ef93f913a7d}
  - name: the fields of ld.pcr [0x4ea6], ->s5
    given: {tpc: 0xfffffffffffecc80, s5: -91, memory: {0x718: 9fca913956e91358}}
    run: ld.pcr [0x4ea6], ->s5
    expect: {s5: 0x5813e9563991ca9f}
  - name: the fields of ld.pcr [0x90cc], ->s7
    given: {tpc: 0xfffffffffffdc220, s7: -91, memory: {0x550: 35b9cb1ed4a8ed1d}}
    run: ld.pcr [0x90cc], ->s7
    expect: {s7: 0x1deda8d41ecbb935}
  - name: the fields of ld.pcr [0xd94b], ->a7
    given: {tpc: 0xfffffffffffca3ac, a7: -91, memory: {0x8d8: 854540c4404a3c87}}
    run: ld.pcr [0xd94b], ->a7
    expect: {a7: 0x873c4a40c4404585}
  - name: the fields of ld.pcr [-0xcdef], ->a0
    given: {tpc: 0x33f84, a0: -91, memory: {0x7c8: 4791a1c31b23a918}}
    run: ld.pcr [-0xcdef], ->a0
    expect: {a0: 0x18a9231bc3a19147}
  - name: the fields of ld.pcr [-0x1e60], ->s3
    given: {tpc: 0x7fd0, s3: -91, memory: {0x650: 2b5d0a665e22b49a}}
    run: ld.pcr [-0x1e60], ->s3
    expect: {s3: 0x9ab4225e660a5d2b}
  - name: the fields of ld.pcr [0x2476], ->s2
    given: {tpc: 0xffffffffffff7810, s2: -91, memory: {0x9e8: 413252578dffb2aa}}
    run: ld.pcr [0x2476], ->s2
    expect: {s2: 0xaab2ff8d57523241}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x6f0: 23352a2dcf8f36fc}}
  cases:
  - name: bit 1 inverted
    run: 0x00be313b
  - name: bit 2 inverted
    run: 0x00be313d
  - name: bit 3 inverted
    run: 0x00be3131
  - name: bit 6 inverted
    run: 0x00be3179
  - name: bit 14 inverted
    run: 0x00be7139
