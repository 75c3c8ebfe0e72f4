id: PTO-AVS-AGU-HL-SWI-BOUND-001
summary: "HL.SWI: offsets, crossings, last places"
instruction: HL.SWI
origin: avs fill, with the model's results
run: hl.swi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xf84e5dbe0b8e963f, a0: 0x5dc, a1: 0x23b9f5aa3ea84d7e, a2: 0x520, a3: 0x5e4cfc3a9e5df618, a4: 0xadc, a5: 0xcfb8b7af36128c69, a6: 0xffffffffff800984, a7: 0x8e2bef911986a334, ra: 0x8005a8, memory: {0x524: 91163b37, 0x5a8: eb328a87, 0x5dc: 25317d5b, 0x980: 97614bc3, 0xad8: fdc62549}}
    run: hl.swi sp, [a0, 0]; hl.swi a1, [a2, 1]; hl.swi a3, [a4, -1]; hl.swi a5, [a6, 0x1fffff]; hl.swi a7, [ra, -0x200000]
    expect: {memory: {0x524: 7e4da83e, 0x5a8: 34a38619, 0x5dc: 3f968e0b, 0x980: 698c1236, 0xad8: 18f65d9e}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x39e17c9caa1f2bd9, a1: 0x53c, memory: {0x540: d1cfe53d}}
    expect: {memory: {0x540: d92b1faa}}
  - name: down across a line
    given: {a0: 0xe9a503622f5bcc7e, a1: 0xa80, memory: {0xa7c: 753eab2d}}
    run: hl.swi a0, [a1, -1]
    expect: {memory: {0xa7c: 7ecc5b2f}}
  - name: up across a page
    given: {a0: 0xd4e6fc680657434, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: 559cb7c3}}
    expect: {memory: {0x5000: 34746580}}
  - name: down across a page
    given: {a0: 0xd195804a3307e525, a1: 0xf000, memory_size: 65536, memory: {0xeffc: 07c3892d}}
    run: hl.swi a0, [a1, -1]
    expect: {memory: {0xeffc: 25e50733}}
  - name: up past the top
    given: {a0: 0x1e7bc5067f3fddbd, a1: -4, memory: {0x4: 7351ce67}}
    run: hl.swi a0, [a1, 2]
    expect: {memory: {0x4: bddd3f7f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x32cedf2b41a7b9a, a1: 0xfd4, ring: 1, memory: {0xffc: 113ac5e7}}
    run: hl.swi a0, [a1, 10]
    expect: {memory: {0xffc: 9a7b1ab4}}
  - name: the end of an application's memory
    given: {a0: 0x17df66fff9da90b5, a1: 0xc0c, ring: 2, memory: {0xbfc: 6597457f}}
    run: hl.swi a0, [a1, -4]
    expect: {memory: {0xbfc: b590daf9}}
