id: PTO-AVS-SCALAR-SWI-DECODE-001
summary: The fixed bits and the fields of SWI
instruction: SWI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x942e93fa8250df29, s7: -56, memory: {0x634: 2b5751ab}}
    run: swi a6, [s7, 0x19b]
    expect: {memory: {0x634: 29df5082}}
  - name: pattern 2
    given: {sp: 0x39934a3a2b2837f3, s2: 0x4f8, memory: {0x6b8: 3db2efb4}}
    run: swi sp, [s2, 112]
    expect: {memory: {0x6b8: f337282b}}
  - name: pattern 3
    given: {s3: 0xdce81fd93226fd31, u: [28, 0x2200], memory: {0x518: 458d5d9c}}
    run: swi s3, [u#2, -0x73a]
    expect: {memory: {0x518: 31fd2632}}
  - name: pattern 4
    given: {a0: 0x17b4, s8: 0xc33fce05a3b95ff0, memory: {0x500: 5f867984}}
    run: swi s8, [a0, -0x4ad]
    expect: {memory: {0x500: f05fb9a3}}
  - name: pattern 5
    given: {s5: 0x150ed91c5b5708eb, s6: 0xfffffffffffff234, memory: {0x6c4: 39cafabc}}
    run: swi s5, [s6, 0x524]
    expect: {memory: {0x6c4: eb08575b}}
  - name: pattern 6
    given: {a5: 0x648e7b875c6af21c, ra: 0xfffffffffffff0b4, memory: {0xad4: dbcc741f}}
    run: swi a5, [ra, 0x688]
    expect: {memory: {0xad4: 1cf26a5c}}
  - name: pattern 7
    given: {a2: 0xcd8, u: [0x807bdefd1efec302], memory: {0x58c: eb00b9db}}
    run: swi u#1, [a2, -0x1d3]
    expect: {memory: {0x58c: 02c3fe1e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf146fec8ac59dbcd, a1: 0x860, memory: {0x890: 1977b18b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1831205b
  - name: bit 2
    run: 0x1831205d
  - name: bit 3
    run: 0x18312051
  - name: bit 5
    run: 0x18312079
