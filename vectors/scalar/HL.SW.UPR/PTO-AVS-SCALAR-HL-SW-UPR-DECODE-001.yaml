id: PTO-AVS-SCALAR-HL-SW-UPR-DECODE-001
summary: The fixed bits and the fields of HL.SW.UPR
instruction: HL.SW.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x5acdd235d22c91ba, a7: 0x856, s1: -91, x0: -6, memory: {0x850: 3b214c5b}}
    run: hl.sw.upr a6, [a7, x0], ->s1
    expect: {s1: 0x850, memory: {0x850: ba912cd2}}
  - name: pattern 2
    given: {sp: 0x825a2294b60bd152, s2: 0x4c4, x3: -91, memory: {0x4c4: b122bca9}}
    run: hl.sw.upr sp, [zero, s2.sw], ->x3
    expect: {x3: 0x4c4, memory: {0x4c4: 52d10bb6}}
  - name: pattern 3
    given: {a0: 0x9ed961bf62d91c5e, a1: -7, s4: -91, x2: 0xae7, memory: {0xae0: 43cff6b4}}
    run: hl.sw.upr a0, [x2, a1], ->s4
    expect: {s4: 0xae0, memory: {0xae0: 5e1cd962}}
  - name: pattern 4
    given: {ra: -91, s0: 0xaeb, s3: -13, u: [0xebccf0c7967c30a4], memory: {0xaf8: adc55e96}}
    run: hl.sw.upr u#1, [s0, s3.neg], ->ra
    expect: {ra: 0xaf8, memory: {0xaf8: a4307c}}
  - name: pattern 5
    given: {a7: -7, s5: -91, x2: 0xace0c9014f994310, t: [24, 25, 0x49f], memory: {0x498: 7997cb68}}
    run: hl.sw.upr x2, [t#3, a7], ->s5
    expect: {s5: 0x498, memory: {0x498: 1043994f}}
  - name: pattern 6
    given: {sp: -91, a3: 0xffffffff00000a3b, s5: -3, s8: 0x5554e1aad045a57, memory: {0xa38: 41a40b4b}}
    run: hl.sw.upr s8, [a3, s5.uw], ->sp
    expect: {sp: 0xa38, memory: {0xa38: 575a04ad}}
  - name: pattern 7
    given: {s2: 0x1e92f11137d6128a, s5: -91, s7: 9, x0: 0x625, memory: {0x61c: 5798fda6}}
    run: hl.sw.upr s2, [x0, s7.neg], ->s5
    expect: {s5: 0x61c, memory: {0x61c: 8a12d637}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdeeff158a5b0fa89, a1: 0x5ae, a2: 10, a3: -91, memory: {0x5b8: 4bcea14d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041e049280e
  - name: bit 6
    run: 0x1041e049286e
  - name: bit 7
    run: 0x1041e04928ae
  - name: bit 8
    run: 0x1041e049292e
  - name: bit 9
    run: 0x1041e0492a2e
  - name: bit 10
    run: 0x1041e0492c2e
  - name: bit 16
    run: 0x1041e048282e
  - name: bit 17
    run: 0x1041e04b282e
  - name: bit 18
    run: 0x1041e04d282e
  - name: bit 19
    run: 0x1041e041282e
  - name: bit 21
    run: 0x1041e069282e
  - name: bit 23
    run: 0x1041e0c9282e
  - name: bit 24
    run: 0x1041e149282e
  - name: bit 25
    run: 0x1041e249282e
  - name: bit 26
    run: 0x1041e449282e
  - name: bit 27
    run: 0x1041e849282e
  - name: bit 29
    run: 0x1041c049282e
