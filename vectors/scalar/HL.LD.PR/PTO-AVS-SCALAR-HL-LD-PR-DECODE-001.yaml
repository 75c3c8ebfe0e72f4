id: PTO-AVS-SCALAR-HL-LD-PR-DECODE-001
summary: "HL.LD.PR: encoding"
instruction: HL.LD.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ld.pr [u#1, t#2<<4], ->x0, a7
    given: {a7: -91, x0: -91, t: [24, -11], u: [0x5a8], memory: {0x4f8: e9bc917645ce40d8}}
    run: hl.ld.pr [u#1, t#2<<4], ->x0, a7
    expect: {a7: 0x4f8, x0: 0xd840ce457691bce9}
  - name: the fields of hl.ld.pr [a4, t#3.sw<<13], ->ra, s1
    given: {a4: 0x16898, ra: -91, s1: -91, t: [24, 25, -11], memory: {0x898: 83ff65aaa3c476ae}}
    run: hl.ld.pr [a4, t#3.sw<<13], ->ra, s1
    expect: {ra: 0xae76c4a3aa65ff83, s1: 0x898}
  - name: the fields of hl.ld.pr [sp, a3.uw<<11], ->s6, discard28
    given: {sp: 0xfffff80000003ac8, a3: -6, s6: -91, memory: {0xac8: 8f8ad1463d21e672}}
    run: hl.ld.pr [sp, a3.uw<<11], ->s6, discard28
    expect: {s6: 0x72e6213d46d18a8f}
  - name: the fields of hl.ld.pr [a3, a2.neg<<17], ->u, sp
    given: {sp: -91, a2: 8, a3: 0x1009f0, memory: {0x9f0: 8f86a38202e79de2}}
    run: hl.ld.pr [a3, a2.neg<<17], ->u, sp
    expect: {sp: 0x9f0, u: [0xe29de70282a3868f]}
  - name: the fields of hl.ld.pr [ra, s1<<18], ->a0, s7
    given: {a0: -91, ra: 0x2409f0, s1: -9, s7: -91, memory: {0x9f0: 5587f783bf1eb257}}
    run: hl.ld.pr [ra, s1<<18], ->a0, s7
    expect: {a0: 0x57b21ebf83f78755, s7: 0x9f0}
  - name: the fields of hl.ld.pr [s6, a0.sw<<28], ->sp, s8
    given: {sp: -91, a0: 4, s6: 0xffffffffc00009e0, s8: -91, memory: {0x9e0: dd8d4d62402c73bc}}
    run: hl.ld.pr [s6, a0.sw<<28], ->sp, s8
    expect: {sp: 0xbc732c40624d8ddd, s8: 0x9e0}
  - name: the fields of hl.ld.pr [t#3, s8.uw<<2], ->s2, a4
    given: {a4: -91, s2: -91, s8: -11, t: [24, 25, 0xfffffffc00000714], memory: {0x6e8: 7fa592a011f5f492}}
    run: hl.ld.pr [t#3, s8.uw<<2], ->s2, a4
    expect: {a4: 0x6e8, s2: 0x92f4f511a092a57f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x81a, a1: 6, a2: -91, a3: -91, memory: {0x820: f97256dab9a575df}}
  cases:
  - name: bit 5 inverted
    run: 0x00313209280e
  - name: bit 6 inverted
    run: 0x00313209286e
  - name: bit 7 inverted
    run: 0x0031320928ae
  - name: bit 8 inverted
    run: 0x00313209292e
  - name: bit 9 inverted
    run: 0x003132092a2e
  - name: bit 10 inverted
    run: 0x003132092c2e
  - name: bit 16 inverted
    run: 0x00313208282e
  - name: bit 17 inverted
    run: 0x0031320b282e
  - name: bit 19 inverted
    run: 0x00313201282e
  - name: bit 22 inverted
    run: 0x00313249282e
  - name: bit 30 inverted
    run: 0x00317209282e
