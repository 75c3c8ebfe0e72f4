id: PTO-AVS-AGU-SD-PCR-EXEC-001
summary: "SD.PCR: elements, lanes"
instruction: SD.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, memory: {0x9ce: 4604ffffffffffff ff7f1902}}
    run: sd.pcr a0, [0x234]
    expect: {memory: {0x9d0: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, memory: {0x866: 5ef3000000000000 0080ab10}}
    run: sd.pcr a0, [0x1da]
    expect: {memory: {0x868: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xdf0d31d59cc0ec9f, memory: {0x706: 847e60133f632ace f2204842}}
    run: sd.pcr a0, [0x182]
    expect: {memory: {0x708: 9fecc09cd5310ddf}}
  - name: their complement
    given: {a0: 0x20f2ce2a633f1360, memory: {0x45e: 5a1a9fecc09cd531 0ddfb1ed}}
    run: sd.pcr a0, [216]
    expect: {memory: {0x460: 60133f632acef220}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0x1d5cce12fbd723f8, memory: {0x600: 278affb802d53439}}
    run: sd.pcr a0, [0x140]
    expect: {memory: {0x600: f823d7fb12ce5c1d}}
  - name: at byte 8
    given: {a0: 0xab1bc7e2864162cd, memory: {0x688: 138533e617cc263a}}
    run: sd.pcr a0, [0x162]
    expect: {memory: {0x688: cd624186e2c71bab}}
