id: PTO-AVS-SCALAR-SD-ADD-DECODE-001
summary: The fixed bits and the fields of SD.ADD
instruction: SD.ADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [24, 25, 0xa70], u: [28, 29, 0xda5513d38ea805ff], memory: {0xa70: 2195d388eeef1eab}}
    run: sd.add.rl [t#3], u#3
    expect: {memory: {0xa70: 209b7b17c2037485}}
  - name: pattern 2
    given: {a4: 0x488cf786a77eed89, s6: 0x710, memory: {0x710: c29fe4ac77536bd2}}
    run: sd.add.f [s6], a4
    expect: {memory: {0x710: 4b8d6354fe4af81a}}
  - name: pattern 3
    given: {sp: 0x728, t: [24, 25, 26, 0xdbefaa523bbb913d], memory: {0x728: aeb3bbe09ca683ae}}
    run: sd.add [sp], t#4
    expect: {memory: {0x728: eb44771cef50738a}}
  - name: pattern 4
    given: {sp: 0x8de2f3e17fb3f2a9, u: [0x970], memory: {0x970: 6fbab904fa118a0d}}
    run: sd.add.rlf [u#1], sp
    expect: {memory: {0x970: 18ad6d84db056d9b}}
  - name: pattern 5
    given: {s1: 0x4e277e747c9dd653, s4: 0x730, memory: {0x730: 57ebb71501c0ed67}}
    run: sd.add [s4], s1
    expect: {memory: {0x730: aac15592753e15b6}}
  - name: pattern 6
    given: {a4: 0x778, s6: 0xb0692e1039568f61, memory: {0x778: 151156b767316416}}
    run: sd.add.rlf [a4], s6
    expect: {memory: {0x778: 76a0acf0775fcdc6}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9a8, a1: 0x6eb0e791bc2e94c3, memory: {0x9a8: 146dcbc0988f5374}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x02315003
  - name: bit 4
    run: 0x0231501b
  - name: bit 5
    run: 0x0231502b
  - name: bit 7
    run: 0x0231508b
  - name: bit 8
    run: 0x0231510b
  - name: bit 9
    run: 0x0231520b
  - name: bit 10
    run: 0x0231540b
  - name: bit 11
    run: 0x0231580b
  - name: bit 13
    run: 0x0231700b
  - name: bit 26
    run: 0x0631500b
  - name: bit 31
    run: 0x8231500b
