id: PTO-AVS-AGU-HL-SBI-BOUND-001
summary: HL.SBI at the limits of its offset and of memory
instruction: HL.SBI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x7175ff31e02b1881, a1: 0xa75, memory: {0xa75: bf}}
    run: hl.sbi a0, [a1, 0]
    expect: {memory: {0xa75: 81}}
  - name: by -1
    given: {a0: 0x134cfa24bf94476d, a1: 0x7db, memory: {0x7da: 21}}
    run: hl.sbi a0, [a1, -1]
    expect: {memory: {0x7da: 6d}}
  - name: by the largest
    given: {a0: 0x2acfd637fff264ae, a1: 0xffffffffffe0096f, memory: {0x96e: f7}}
    run: hl.sbi a0, [a1, 0x1fffff]
    expect: {memory: {0x96e: ae}}
  - name: by the smallest
    given: {a0: 0x89ea9a0064ff0b72, a1: 0x20053a, memory: {0x53a: 2b}}
    run: hl.sbi a0, [a1, -0x200000]
    expect: {memory: {0x53a: 72}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xc6d0dbe408664ffd, a1: 0x100e, ring: 1, memory: {0xfff: 27}}
    run: hl.sbi a0, [a1, -15]
    expect: {memory: {0xfff: fd}}
  - name: the end of an application's memory
    given: {a0: 0xb826b2a3f924459a, a1: 0xc07, ring: 10, memory: {0xbff: 81}}
    run: hl.sbi a0, [a1, -8]
    expect: {memory: {0xbff: 9a}}
