id: PTO-AVS-BLOCK-MCOPY-OVERLAP-001
summary: "MCOPY: overlaps"
instruction: MCOPY
origin: avs fill, with the model's results
rule: Ranges that share a byte are illegal, and nothing is copied; ranges that only touch are not
given: {a0: 0x401, a1: 0x400}
run: MCOPY [a0, a1, a2]
expect: {fault: IllegalInstruction}
cases:
- name: 0 apart
  breaks: copy-ranges-disjoint
  given: {a0: 0x400, a2: 12, memory: {0x400: 52b60fdbda2facb4 cef81744d3}}
- name: 1 apart
  breaks: copy-ranges-disjoint
  given: {a2: 12, memory: {0x400: 3f2793e46501778c eb1a7ef930}}
- name: "-1 apart"
  breaks: copy-ranges-disjoint
  given: {a0: 0x3ff, a2: 12, memory: {0x400: 10347fe82bc6c898 25a7b86d72}}
- name: 11 apart
  breaks: copy-ranges-disjoint
  given: {a0: 0x40b, a2: 12, memory: {0x400: e4a62a4325d844cf c3e3ad10c0}}
- name: "-11 apart"
  breaks: copy-ranges-disjoint
  given: {a0: 0x3f5, a2: 12, memory: {0x400: 83c80c2b19249e25 cc1dfbe52c}}
- name: 12 apart
  given: {a0: 0x40c, a2: 12, memory: {0x400: 57f544f69115bcff 2240b8f932}}
  expect: {memory: {0x40c: 57f544f69115bcff 2240b8f9}}
- name: "-12 apart"
  given: {a0: 0x3f4, a2: 12, memory: {0x400: 2f5a06ae2dc869b9 fb78727e89}}
  expect: {memory: {0x3f4: 2f5a06ae2dc869b9 fb78727e}}
- name: no bytes at one address
  given: {a0: 0x400, memory: {0x400: e0}}
  expect: {}
- name: one register as both ends
  breaks: copy-ranges-disjoint
  given: {a0: 0x400, a1: 2}
  run: MCOPY [a0, a0, a1]
- name: by bit 7 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x80}
- name: by bit 8 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x100}
- name: by bit 9 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x200}
- name: by bit 10 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x400}
- name: by bit 11 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x800}
- name: by bit 12 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x1000}
- name: by bit 13 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x2000}
- name: by bit 14 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x4000}
- name: by bit 15 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x8000}
- name: by bit 16 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x10000}
- name: by bit 17 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x20000}
- name: by bit 18 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x40000}
- name: by bit 19 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x80000}
- name: by bit 20 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x100000}
- name: by bit 21 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x200000}
- name: by bit 22 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x400000}
- name: by bit 23 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x800000}
- name: by bit 24 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x1000000}
- name: by bit 25 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x2000000}
- name: by bit 26 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x4000000}
- name: by bit 27 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x8000000}
- name: by bit 28 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x10000000}
- name: by bit 29 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x20000000}
- name: by bit 30 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x40000000}
- name: by bit 31 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x80000000}
- name: by bit 32 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x100000000}
- name: by bit 33 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x200000000}
- name: by bit 34 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x400000000}
- name: by bit 35 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x800000000}
- name: by bit 36 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x1000000000}
- name: by bit 37 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x2000000000}
- name: by bit 38 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x4000000000}
- name: by bit 39 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x8000000000}
- name: by bit 40 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x10000000000}
- name: by bit 41 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x20000000000}
- name: by bit 42 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x40000000000}
- name: by bit 43 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x80000000000}
- name: by bit 44 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x100000000000}
- name: by bit 45 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x200000000000}
- name: by bit 46 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x400000000000}
- name: by bit 47 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x800000000000}
- name: by bit 48 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x1000000000000}
- name: by bit 49 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x2000000000000}
- name: by bit 50 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x4000000000000}
- name: by bit 51 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x8000000000000}
- name: by bit 52 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x10000000000000}
- name: by bit 53 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x20000000000000}
- name: by bit 54 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x40000000000000}
- name: by bit 55 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x80000000000000}
- name: by bit 56 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x100000000000000}
- name: by bit 57 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x200000000000000}
- name: by bit 58 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x400000000000000}
- name: by bit 59 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x800000000000000}
- name: by bit 60 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x1000000000000000}
- name: by bit 61 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x2000000000000000}
- name: by bit 62 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x4000000000000000}
- name: by bit 63 of the length
  breaks: copy-ranges-disjoint
  given: {a2: 0x8000000000000000}
- name: which outranks a page fault
  breaks: copy-ranges-disjoint
  given: {a0: 0x1000, a1: 0x1001, a2: 2}
