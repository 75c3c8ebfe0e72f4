id: PTO-AVS-SCALAR-HL-SD-PR-DECODE-001
summary: The fixed bits and the fields of HL.SD.PR
instruction: HL.SD.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x560, a3: 0x49aba73d892c9530, s0: -91, s8: -5, memory: {0x538: e3c6ed05666ce7a2}}
    run: hl.sd.pr a3, [a1, s8.sw<<3], ->s0
    expect: {s0: 0x538, memory: {0x538: 30952c893da7ab49}}
  - name: pattern 2
    given: {a1: -91, ra: 0x4197e9ca2a0c6f05, s4: -14, s6: 0x650, memory: {0x5e0: 0553a4eba5516eeb}}
    run: hl.sd.pr ra, [s6, s4<<3], ->a1
    expect: {a1: 0x5e0, memory: {0x5e1: 6f0c2acae99741}}
  - name: pattern 3
    given: {a4: 0x9e8, ra: -5, s5: -91, u: [0x9e5e7d5b371107ff], memory: {0x9c0: 796b1abe71c9ce06}}
    run: hl.sd.pr u#1, [a4, ra<<3], ->s5
    expect: {s5: 0x9c0, memory: {0x9c0: ff0711375b7d5e9e}}
  - name: pattern 4
    given: {a2: -4, s5: 0x315ea196bcdfdf31, u: [0x8d0], memory: {0x8f0: 311754a7405d2e5a}}
    run: hl.sd.pr s5, [u#1, a2.neg<<3], ->discard25
    expect: {memory: {0x8f1: dfdfbc96a15e31}}
  - name: pattern 5
    given: {sp: 0x788c09c59239e3ef, a2: -91, s2: -7, s3: 0xfffffff800000b10, memory: {0xad8: 096a425817734562}}
    run: hl.sd.pr sp, [s3, s2.uw<<3], ->a2
    expect: {a2: 0xad8, memory: {0xad8: efe33992c5098c78}}
  - name: pattern 6
    given: {a1: 0x45d319c1e4d744d0, a6: 0x788, s5: -7, x2: -91, memory: {0x750: b1178eee7fa31437}}
    run: hl.sd.pr a1, [a6, s5.sw<<3], ->x2
    expect: {x2: 0x750, memory: {0x750: d044d7e4c119d345}}
  - name: pattern 7
    given: {s1: -91, s5: 7, s6: 0x6f0, u: [28, 29, 0xd02eba60b2ce798d], memory: {0x728: 29d3f8e188a72679}}
    run: hl.sd.pr u#3, [s6, s5.uw<<3], ->s1
    expect: {s1: 0x728, memory: {0x728: 8d79ceb260ba2ed0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xddb04fe036b2bc68, a1: 0x580, a2: 5, a3: -91, memory: {0x5a8: 879b707440a24fb3}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041b049280e
  - name: bit 6
    run: 0x1041b049286e
  - name: bit 7
    run: 0x1041b04928ae
  - name: bit 8
    run: 0x1041b049292e
  - name: bit 9
    run: 0x1041b0492a2e
  - name: bit 10
    run: 0x1041b0492c2e
  - name: bit 16
    run: 0x1041b048282e
  - name: bit 17
    run: 0x1041b04b282e
  - name: bit 18
    run: 0x1041b04d282e
  - name: bit 19
    run: 0x1041b041282e
  - name: bit 23
    run: 0x1041b0c9282e
  - name: bit 24
    run: 0x1041b149282e
  - name: bit 25
    run: 0x1041b249282e
  - name: bit 26
    run: 0x1041b449282e
  - name: bit 27
    run: 0x1041b849282e
