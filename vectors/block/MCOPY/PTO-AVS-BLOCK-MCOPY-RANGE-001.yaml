id: PTO-AVS-BLOCK-MCOPY-RANGE-001
summary: MCOPY refuses a range that wraps
instruction: MCOPY
origin: avs fill, with the model's results
run: MCOPY [a0, a1, a2]
cases:
- rule: A range whose end does not fit 64 bits is illegal, and nothing is copied
  breaks: copy-does-not-wrap
  expect: {fault: IllegalInstruction}
  cases:
  - name: the destination wraps
    given: {a0: -4, a1: 0x400, a2: 8, memory: {0x400: 38059bef499dbfd2 67}}
  - name: the source wraps
    given: {a0: 0x600, a1: -4, a2: 8}
  - name: the destination ends at the top
    given: {a0: -8, a1: 0x400, a2: 8, memory: {0x400: b93a14f03dee3a97 6d}}
  - name: the source ends at the top
    given: {a0: 0x600, a1: -8, a2: 8}
  - name: the largest length
    given: {a0: 0x600, a1: 0x400, a2: -1}
- rule: One that ends just short of that is an ordinary access
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: 8}
  expect: {fault: DataPage, address: 0xfffffffffffffff7}
  cases:
  - name: a destination below the top
    given: {a0: -9, a1: 0x400, memory: {0x400: 5ec118771b48fe4c 9f}}
  - name: a source below the top
    given: {a0: 0x600, a1: -9}
