id: PTO-AVS-AGU-HL-SD-PCR-EXEC-001
summary: "HL.SD.PCR: elements, lanes"
instruction: HL.SD.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, memory: {0x70e: d01effffffffffff ff7f79dc}}
    run: hl.sd.pcr a0, [0x184]
    expect: {memory: {0x710: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, memory: {0x9de: 5844000000000000 00804d64}}
    run: hl.sd.pcr a0, [0x238]
    expect: {memory: {0x9e0: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xdf1c26f1955e1930, memory: {0x59e: 3c0acfe6a16a0ed9 e3203155}}
    run: hl.sd.pcr a0, [0x128]
    expect: {memory: {0x5a0: 30195e95f1261cdf}}
  - name: their complement
    given: {a0: 0x20e3d90e6aa1e6cf, memory: {0xa8e: dbfc30195e95f126 1cdf7b40}}
    run: hl.sd.pcr a0, [0x264]
    expect: {memory: {0xa90: cfe6a16a0ed9e320}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0x261e8a7925bae54a, memory: {0x600: ff237ef9b006095a}}
    run: hl.sd.pcr a0, [0x140]
    expect: {memory: {0x600: 4ae5ba25798a1e26}}
  - name: at byte 8
    given: {a0: 0xf785894890d69d0b, memory: {0x688: e9a42d85ce93b0b3}}
    run: hl.sd.pcr a0, [0x162]
    expect: {memory: {0x688: 0b9dd690488985f7}}
