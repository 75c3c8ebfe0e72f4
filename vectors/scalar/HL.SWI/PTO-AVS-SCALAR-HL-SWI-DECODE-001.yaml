id: PTO-AVS-SCALAR-HL-SWI-DECODE-001
summary: "HL.SWI: encoding"
instruction: HL.SWI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swi s1, [u#1, 0x140ba5]
    given: {s1: 0x77e1ecaa702d351, u: [0xffffffffffafdb4c], memory: {0x9e0: a3e079ef}}
    run: hl.swi s1, [u#1, 0x140ba5]
    expect: {memory: {0x9e0: 51d302a7}}
  - name: the fields of hl.swi x0, [s6, -0x1a7ea7]
    given: {s6: 0x69ffac, x0: 0x3c40694a8e465178, memory: {0x510: f530584c}}
    run: hl.swi x0, [s6, -0x1a7ea7]
    expect: {memory: {0x510: 7851468e}}
  - name: the fields of hl.swi ra, [t#4, -0x15f33e]
    given: {ra: 0x62dce1b12a50de7a, t: [24, 25, 26, 0x57d62c], memory: {0x934: c7a84fea}}
    run: hl.swi ra, [t#4, -0x15f33e]
    expect: {memory: {0x934: 7ade502a}}
  - name: the fields of hl.swi s8, [a5, 0x2b1b4]
    given: {a5: 0xfffffffffff5430c, s8: 0x8914dbdb9a11a965, memory: {0x9dc: ede345d9}}
    run: hl.swi s8, [a5, 0x2b1b4]
    expect: {memory: {0x9dc: 65a9119a}}
  - name: the fields of hl.swi sp, [a0, -0x625f1]
    given: {sp: 0xcccd688ac594b259, a0: 0x18a274, memory: {0xab0: 9105fa69}}
    run: hl.swi sp, [a0, -0x625f1]
    expect: {memory: {0xab0: 59b294c5}}
  - name: the fields of hl.swi u#2, [a2, 0x2660a]
    given: {a2: 0xfffffffffff66e24, u: [28, 0x7961a3ea7405f3da], memory: {0x64c: 4defad43}}
    run: hl.swi u#2, [a2, 0x2660a]
    expect: {memory: {0x64c: daf30574}}
  - name: the fields of hl.swi a0, [a6, 0x1d7470]
    given: {a0: 0xa060fea65e8d7388, a6: 0xffffffffff8a3628, memory: {0x7e8: a7255ae7}}
    run: hl.swi a0, [a6, 0x1d7470]
    expect: {memory: {0x7e8: 88738d5e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xee67cfbb8d7c4952, a1: 0xab8, memory: {0xac8: 9ff4458e}}
  cases:
  - name: bit 16 inverted
    run: 0x08312058000e
  - name: bit 17 inverted
    run: 0x0831205b000e
  - name: bit 19 inverted
    run: 0x08312051000e
  - name: bit 20 inverted
    run: 0x08312049000e
  - name: bit 21 inverted
    run: 0x08312079000e
