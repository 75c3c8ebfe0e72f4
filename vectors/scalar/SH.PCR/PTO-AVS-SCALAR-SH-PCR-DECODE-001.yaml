id: PTO-AVS-SCALAR-SH-PCR-DECODE-001
summary: The fixed bits and the fields of SH.PCR
instruction: SH.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xfffffffffffe5784, a1: 0x7738572bd6ee72bd, memory: {0x9e8: ab9d}}
    run: sh.pcr a1, [0x6c99]
    expect: {memory: {0x9e8: bd72}}
  - name: pattern 2
    given: {tpc: 0x29640, t: [0xe61514d69943dcfb], memory: {0x948: d154}}
    run: sh.pcr t#1, [-0xa33e]
    expect: {memory: {0x948: fbdc}}
  - name: pattern 3
    given: {tpc: 0xfffffffffffdbc90, a1: 0x73d828f870efca52, memory: {0x8b8: 0791}}
    run: sh.pcr a1, [0x930a]
    expect: {memory: {0x8b8: 52ca}}
  - name: pattern 4
    given: {tpc: 0x20448, x2: 0x7abf41891473f496, memory: {0xa5c: 25ba}}
    run: sh.pcr x2, [-0x7e7b]
    expect: {memory: {0xa5c: 96f4}}
  - name: pattern 5
    given: {tpc: 0xfffffffffffd6218, t: [0x71186cc97e77764a], memory: {0xac8: dff1}}
    run: sh.pcr t#1, [0xaa2c]
    expect: {memory: {0xac8: 4a76}}
  - name: pattern 6
    given: {tpc: 0x24744, s1: 0x6f636f3719108a98, memory: {0x918: e94f}}
    run: sh.pcr s1, [-0x8f8b]
    expect: {memory: {0x918: 988a}}
  - name: pattern 7
    given: {tpc: 0xffffffffffffebc8, a3: 0x72d48bbb49351adc, memory: {0x990: 4982}}
    run: sh.pcr a3, [0x772]
    expect: {memory: {0x990: dc1a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2b339bc13c8e9792, memory: {0x92c: dbb1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20b1106b
  - name: bit 2
    run: 0x20b1106d
  - name: bit 3
    run: 0x20b11061
  - name: bit 4
    run: 0x20b11079
  - name: bit 14
    run: 0x20b15069
