id: PTO-AVS-SCALAR-HL-SW-UPR-DECODE-001
summary: "HL.SW.UPR: encoding"
instruction: HL.SW.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sw.upr s1, [a7, a4.sw], ->discard24
    given: {a4: -6, a7: 0xa32, s1: 0x1f10b30f42d44f7, memory: {0xa2c: 9f6bd5a9}}
    run: hl.sw.upr s1, [a7, a4.sw], ->discard24
    expect: {memory: {0xa2c: f7442df4}}
  - name: the fields of hl.sw.upr a2, [s5, u#1.uw], ->discard26
    given: {a2: 0x305c2c9cbce4e096, s5: 0xffffffff000004f2, u: [-14], memory: {0x4e4: 85cce7ff}}
    run: hl.sw.upr a2, [s5, u#1.uw], ->discard26
    expect: {memory: {0x4e4: 96e0e4bc}}
  - name: the fields of hl.sw.upr s6, [a5, ra.uw], ->a2
    given: {a2: -91, a5: 0xffffffff00000985, ra: -13, s6: 0x9eaf71bd1e5b62a1, memory: {0x978: 1da9dd0b}}
    run: hl.sw.upr s6, [a5, ra.uw], ->a2
    expect: {a2: 0x978, memory: {0x978: a1625b1e}}
  - name: the fields of hl.sw.upr ra, [a2, s5.neg], ->x3
    given: {a2: 0xadb, ra: 0x868c775300f8325f, s5: -5, x3: -91, memory: {0xae0: ef03fb01}}
    run: hl.sw.upr ra, [a2, s5.neg], ->x3
    expect: {x3: 0xae0, memory: {0xae0: 5f32f800}}
  - name: the fields of hl.sw.upr s0, [a0, s4], ->sp
    given: {sp: -91, a0: 0x7f1, s0: 0x7537ab893b598340, s4: -13, memory: {0x7e4: 8130373a}}
    run: hl.sw.upr s0, [a0, s4], ->sp
    expect: {sp: 0x7e4, memory: {0x7e4: 4083593b}}
  - name: the fields of hl.sw.upr x2, [t#3, s6], ->a2
    given: {a2: -91, s6: -1, x2: 0x618d375a92bde04f, t: [24, 25, 0x839], memory: {0x838: dbe2526f}}
    run: hl.sw.upr x2, [t#3, s6], ->a2
    expect: {a2: 0x838, memory: {0x838: 4fe0bd92}}
  - name: the fields of hl.sw.upr s6, [u#2, sp.sw], ->s0
    given: {sp: 12, s0: -91, s6: 0xba3772bbede00a6a, u: [28, 0x818], memory: {0x824: b9ee57e8}}
    run: hl.sw.upr s6, [u#2, sp.sw], ->s0
    expect: {s0: 0x824, memory: {0x824: 6a0ae0ed}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x256dcd5267e056d7, a1: 0x67b, a2: -11, a3: -91, memory: {0x670: b39c89cd}}
  cases:
  - name: bit 5 inverted
    run: 0x1041e049280e
  - name: bit 6 inverted
    run: 0x1041e049286e
  - name: bit 7 inverted
    run: 0x1041e04928ae
  - name: bit 8 inverted
    run: 0x1041e049292e
  - name: bit 9 inverted
    run: 0x1041e0492a2e
  - name: bit 10 inverted
    run: 0x1041e0492c2e
  - name: bit 16 inverted
    run: 0x1041e048282e
  - name: bit 17 inverted
    run: 0x1041e04b282e
  - name: bit 18 inverted
    run: 0x1041e04d282e
  - name: bit 19 inverted
    run: 0x1041e041282e
  - name: bit 21 inverted
    run: 0x1041e069282e
  - name: bit 23 inverted
    run: 0x1041e0c9282e
  - name: bit 24 inverted
    run: 0x1041e149282e
  - name: bit 25 inverted
    run: 0x1041e249282e
  - name: bit 26 inverted
    run: 0x1041e449282e
  - name: bit 27 inverted
    run: 0x1041e849282e
  - name: bit 29 inverted
    run: 0x1041c049282e
