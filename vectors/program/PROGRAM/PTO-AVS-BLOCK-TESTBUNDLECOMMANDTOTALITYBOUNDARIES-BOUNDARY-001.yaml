id: PTO-AVS-BLOCK-TESTBUNDLECOMMANDTOTALITYBOUNDARIES-BOUNDARY-001
summary: "PROGRAM: FENTRY small frames, MSET outside, MCOPY overlaps"
instruction: PROGRAM
origin: avs fill, with the model's results
run: MSET [a0, a1, a2]
expect: {fault: IllegalInstruction}
cases:
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  given: {sp: 0x800}
  cases:
  - name: FENTRY, no slot
    given: {ra: 0x516841c340836dba, memory: {0x7f0: 670c44cf3840dd41}}
    run: FENTRY [ra ~ ra], sp!, 0
  - name: FENTRY, a slot short
    given: {ra: 0x564e9289015f9aaa, s0: 0x610f43ca723bc44b, s1: 127, s2: 59, memory: {0x7d8: 62}}
    run: FENTRY [ra ~ s2], sp!, 24
- rule: If any byte is outside memory, none is written
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: MSET, the last byte
    given: {a0: 0xff0, a1: 0x7faccbcde0dcb571, a2: 17}
    expect: {fault: DataPage, address: 0xff0}
  - name: MSET, the last address
    given: {a0: -1, a1: 0x1df06da759a000ad, a2: 1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: Ranges that share a byte are illegal, and nothing is copied; ranges that only touch are not
  breaks: copy-ranges-disjoint
  given: {a1: 0x400}
  run: MCOPY [a0, a1, a2]
  cases:
  - name: MCOPY, 0 apart
    given: {a0: 0x400, a2: 12, memory: {0x400: f68c4765bd4d4f1d 3e9c77e9a0}}
  - name: MCOPY, by bit 31 of the length
    given: {a0: 0x401, a2: 0x80000000}
