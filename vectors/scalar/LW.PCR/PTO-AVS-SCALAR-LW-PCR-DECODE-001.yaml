id: PTO-AVS-SCALAR-LW-PCR-DECODE-001
summary: "LW.PCR: encoding"
instruction: LW.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.pcr [0x4f3], ->t
    given: {tpc: 0xfffffffffffff6a0, memory: {0xa6c: e56eeb34}}
    run: lw.pcr [0x4f3], ->t
    expect: {t: [0x34eb6ee5]}
  - name: the fields of lw.pcr [0xb813], ->a2
    given: {tpc: 0xfffffffffffd2768, a2: -91, memory: {0x7b4: e185e15a}}
    run: lw.pcr [0xb813], ->a2
    expect: {a2: 0x5ae185e1}
  - name: the fields of lw.pcr [0xe72a], ->a7
    given: {tpc: 0xfffffffffffc6ba4, a7: -91, memory: {0x84c: 7b9e2f82}}
    run: lw.pcr [0xe72a], ->a7
    expect: {a7: 0xffffffff822f9e7b}
  - name: the fields of lw.pcr [-0x68f3], ->s5
    given: {tpc: 0x1a9e4, s5: -91, memory: {0x618: 938360d2}}
    run: lw.pcr [-0x68f3], ->s5
    expect: {s5: 0xffffffffd2608393}
  - name: the fields of lw.pcr [-0xf58c], ->s7
    given: {tpc: 0x3dad8, s7: -91, memory: {0x4a8: f36256a2}}
    run: lw.pcr [-0xf58c], ->s7
    expect: {s7: 0xffffffffa25662f3}
  - name: the fields of lw.pcr [-0xb640], ->sp
    given: {tpc: 0x2e2f0, sp: -91, memory: {0x9f0: f7b02b48}}
    run: lw.pcr [-0xb640], ->sp
    expect: {sp: 0x482bb0f7}
  - name: the fields of lw.pcr [0x708c], ->s3
    given: {tpc: 0xfffffffffffe42dc, s3: -91, memory: {0x50c: a52e9588}}
    run: lw.pcr [0x708c], ->s3
    expect: {s3: 0xffffffff88952ea5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x8fc: 4b07f9ec}}
  cases:
  - name: bit 2 inverted
    run: 0x00ffa13d
  - name: bit 3 inverted
    run: 0x00ffa131
  - name: bit 6 inverted
    run: 0x00ffa179
