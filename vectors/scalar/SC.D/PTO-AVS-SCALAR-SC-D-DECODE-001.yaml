id: PTO-AVS-SCALAR-SC-D-DECODE-001
summary: The fixed bits and the fields of SC.D
instruction: SC.D
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: -91, s1: 0xfb63fba28540c8a4, s3: 0x7c0, x3: 0x7c0, memory: {0x7c0: df304194e7518d7a}}
    run: lr.d [x3], ->zero; sc.d.rlf s1, [s3], ->ra
    expect: {ra: 0, memory: {0x7c0: a4c84085a2fb63fb}}
  - name: pattern 2
    given: {s0: 0x74ef1cbcbe24befd, s6: 0x458, x3: 0x440, memory: {0x458: e6b0fe1501046b2b}}
    run: lr.d [x3], ->zero; sc.d.f s0, [s6], ->u
    expect: {u: [0], memory: {0x458: fdbe24bebc1cef74}}
  - name: pattern 3
    given: {a0: 0x9f43ef2fadf68827, a2: 0x930, x1: -91, x3: 0x900, memory: {0x930: 4fc7b4f1f3bfb2db}}
    run: lr.d [x3], ->zero; sc.d.aqrlf a0, [a2], ->x1
    expect: {x1: 0, memory: {0x930: 2788f6ad2fef439f}}
  - name: pattern 4
    given: {s6: -91, s8: 0xa70, x3: 0xa40, u: [0xb1a07d35efa93fd9], memory: {0xa70: 8ec3fe89e5efa35c}}
    run: lr.d [x3], ->zero; sc.d.aqrl u#1, [s8], ->s6
    expect: {s6: 0, memory: {0xa70: d93fa9ef357da0b1}}
  - name: pattern 5
    given: {a7: 0x618, s2: -91, x1: 0x7b7259d29fc2eb31, x3: 0x600, memory: {0x618: bc77734e90a4765c}}
    run: lr.d [x3], ->zero; sc.d x1, [a7], ->s2
    expect: {s2: 0, memory: {0x618: 31ebc29fd259727b}}
  - name: pattern 6
    given: {a0: -91, s8: 0xa17e81db44d3ae2b, x3: 0x640, u: [28, 29, 0x658], memory: {0x658: 896c2f8df576ed0d}}
    run: lr.d [x3], ->zero; sc.d.aq s8, [u#3], ->a0
    expect: {a0: 0, memory: {0x658: 2baed344db817ea1}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb9ad0505868d3df0, a1: 0x7e8, a2: -91, x3: 0x7c0, memory: {0x7e8: be0188c9ea829007}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: lr.d [x3], ->zero; 0x38311203
  - name: bit 5
    run: lr.d [x3], ->zero; 0x3831122b
  - name: bit 6
    run: lr.d [x3], ->zero; 0x3831124b
  - name: bit 13
    run: lr.d [x3], ->zero; 0x3831320b
  - name: bit 14
    run: lr.d [x3], ->zero; 0x3831520b
  - name: bit 30
    run: lr.d [x3], ->zero; 0x7831120b
  - name: bit 31
    run: lr.d [x3], ->zero; 0xb831120b
