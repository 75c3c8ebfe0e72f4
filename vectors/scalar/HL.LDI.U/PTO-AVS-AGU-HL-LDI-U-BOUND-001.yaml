id: PTO-AVS-AGU-HL-LDI-U-BOUND-001
summary: "HL.LDI.U: offsets, crossings, last places"
instruction: HL.LDI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldi.u [a0, 8], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4e0, a1: 0x61f, a3: 0xaa9, a5: 0xffffffffffe00601, a7: 0x200688, memory: {0x4e0: 51a6f38eec2d328b, 0x600: 27fe34bbadeaf7fb, 0x620: 0d6b6e1d218a7e62, 0x688: 67dd881f9389879d, 0xaa8: 67c41cd11f9c0913}}
    run: hl.ldi.u [sp, 0], ->a0; hl.ldi.u [a1, 1], ->a2; hl.ldi.u [a3, -1], ->a4; hl.ldi.u [a5, 0x1fffff], ->a6; hl.ldi.u [a7, -0x200000], ->ra
    expect: {a0: 0x8b322dec8ef3a651, a2: 0x627e8a211d6e6b0d, a4: 0x13099c1fd11cc467, a6: 0xfbf7eaadbb34fe27, ra: 0x9d8789931f88dd67}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 415fe1f8161cf59a}}
    expect: {a1: 0x9af51c16f8e15f41}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: 9779384e4438d7b1}}
    run: hl.ldi.u [a0, -8], ->a1
    expect: {a1: 0xb1d738444e387997}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 6dc59ba2da62de5b}}
    expect: {a1: 0x5bde62daa29bc56d}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 97a9cef66b303b60}}
    run: hl.ldi.u [a0, -8], ->a1
    expect: {a1: 0x603b306bf6cea997}
  - name: up past the top
    given: {a0: -8, memory: {0x8: 3fcde6dbbd2a826d}}
    run: hl.ldi.u [a0, 16], ->a1
    expect: {a1: 0x6d822abddbe6cd3f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff5, memory: {0xff8: e725e138a186023e}}
    run: hl.ldi.u [a0, 3], ->a1
    expect: {a1: 0x3e0286a138e125e7}
  - name: the end of an application's memory
    given: {a0: 0xbf0, ring: 12, memory: {0xbf8: 0b3718110a0b559e}}
    expect: {a1: 0x9e550b0a1118370b}
