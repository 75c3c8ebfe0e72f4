id: PTO-AVS-AGU-HL-LWIP-BOUND-001
summary: "HL.LWIP: offsets, crossings, last places"
instruction: HL.LWIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwip [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x568, a2: 0x7f0, a5: 0x9fc, ra: 0xfffffffffffc0828, s2: 0x40a28, memory: {0x568: 6f3391c3f78b4980, 0x7f4: d53d95e773e775bf, 0x824: f1e0d31a1d212639, 0x9f8: 4968acf8c31bb64f, 0xa28: 7d855b885363206c}}
    run: hl.lwip [sp, 0], ->a0, a1; hl.lwip [a2, 1], ->a3, a4; hl.lwip [a5, -1], ->a6, a7; hl.lwip [ra, 0xffff], ->s0, s1; hl.lwip [s2, -0x10000], ->s3, s4
    expect: {a0: 0xffffffffc391336f, a1: 0xffffffff80498bf7, a3: 0xffffffffe7953dd5, a4: 0xffffffffbf75e773, a6: 0xfffffffff8ac6849, a7: 0x4fb61bc3, s0: 0x1ad3e0f1, s1: 0x3926211d, s3: 0xffffffff885b857d, s4: 0x6c206353}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 410900a73309d39e}}
    expect: {a1: 0xffffffffa7000941, a2: 0xffffffff9ed30933}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 1562343dc166f25d}}
    run: hl.lwip [a0, -1], ->a1, a2
    expect: {a1: 0x3d346215, a2: 0x5df266c1}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: cdddf3f9c75e3e1f}}
    expect: {a1: 0xfffffffff9f3ddcd, a2: 0x1f3e5ec7}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 9defd426e5a86dbe}}
    run: hl.lwip [a0, -1], ->a1, a2
    expect: {a1: 0x26d4ef9d, a2: 0xffffffffbe6da8e5}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 77a20a1e2538a4ad}}
    run: hl.lwip [a0, 2], ->a1, a2
    expect: {a1: 0x1e0aa277, a2: 0xffffffffada43825}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfc0, memory: {0xff8: a97b4f0bd56db3f7}}
    run: hl.lwip [a0, 14], ->a1, a2
    expect: {a1: 0xb4f7ba9, a2: 0xfffffffff7b36dd5}
  - name: the end of an application's memory
    given: {a0: 0xc0c, ring: 7, memory: {0xbf8: dd9f9e1a47937984}}
    run: hl.lwip [a0, -5], ->a1, a2
    expect: {a1: 0x1a9e9fdd, a2: 0xffffffff84799347}
