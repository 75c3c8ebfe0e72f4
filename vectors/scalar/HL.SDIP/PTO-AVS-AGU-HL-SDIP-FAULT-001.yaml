id: PTO-AVS-AGU-HL-SDIP-FAULT-001
summary: "HL.SDIP: faults, reissue, missing entries"
instruction: HL.SDIP
origin: avs fill, with the model's results
given: {a0: 0x95cc9abff237213d, a1: 0xa5450aa2921b5387, a2: 0x6d8}
run: hl.sdip a0, a1, [a2, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xbb26d9a174810843, a1: 0xd314f76e0c6ccbe2, a2: 0x9c9, memory: {0x9d1: bf0a12444e8ea397 238d44cf4ee27ae0}}
    run: hl.sdip a0, a1, [a2, 1]
    expect: {fault: DataAlignment, address: 0x9d1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7af90f5569e883d1, a1: 0xa077a884afb8dcd2, a2: 0x97a, memory: {0x9d2: c10773747539bff0 6f4c36c75a168295}}
    run: hl.sdip a0, a1, [a2, 11]
    expect: {fault: DataAlignment, address: 0x9d2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x29b6f3249a8046bd, a1: 0x67b4d88f733d809b, a2: 0xa34, memory: {0x9d4: 192df3e6b043332f f9d20660ac758756}}
    run: hl.sdip a0, a1, [a2, -12]
    expect: {fault: DataAlignment, address: 0x9d4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xf3fb92563552254b, a1: 0x57381c585d615194, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xe2b2e6242d0330e3, a1: 0x1359959f18dfcc01, a2: 0xfd0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: 234a901f2cd9613e}}
    run: hl.sdip a0, a1, [a2, 5]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xaa6909af8b6316f1, a1: 0x4e216b72591e7eb9, a2: 0xc50, ring: 2, memory: {0xbf8: ad8ce67ebce4e497 13e6f2dad986f4f7}}
    run: hl.sdip a0, a1, [a2, -11]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xe11dca735f8cfda, a1: 0x5321f86d2f092058, a2: 0x100000960}
    run: hl.sdip a0, a1, [a2, 14]
    expect: {fault: DataPage, address: 0x1000009d0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x15ed1163d61c9ece, a1: 0x47219d7b238696f9, a2: 0x80000000000009e8}
    run: hl.sdip a0, a1, [a2, -3]
    expect: {fault: DataPage, address: 0x80000000000009d0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x7af8843be32382b3, a1: 0xe5c42724ccc5f97d, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x49dd58f1bf7268e7, a1: 0xe88054cbd50b012a, a2: 0x8000a10}
    run: hl.sdip a0, a1, [a2, -8]
    expect: {fault: DataPage, address: 0x80009d0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x9b0, a0: 0x5e1318bc05d716c4, a1: 0x6ddd1e5b19a47657, a2: 0x1020, a3: 0x200, handled_traps: 1, memory: {0x988: 97edcc0d4c19e7fe 1d459875dcf28d8a}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sdip a0, a1, [a2, -5]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sdip a0, a1, [a2, -5]
    expect: {tpc: 0x106, a2: 0x9b0, memory: {0x988: c416d705bc18135e 5776a4195b1edd6d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip t#1, u#2, [u#3, -6]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip t#2, a1, [a2, -6]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip t#3, a1, [a2, -6]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip t#4, a1, [a2, -6]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip u#1, t#2, [t#3, -6]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip u#2, a1, [a2, -6]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip u#3, a1, [a2, -6]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x6a8: 4fbd3eaae379df70 a14bdca519f453e2}}
    run: hl.sdip u#4, a1, [a2, -6]
  - name: SrcD1 is t#1
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, u: [28, 29, 30, 31], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip u#1, t#1, [u#3, -14]
  - name: SrcD1 is t#2
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, t: [24], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip a0, t#2, [a2, -14]
  - name: SrcD1 is t#3
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, t: [24, 25], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip a0, t#3, [a2, -14]
  - name: SrcD1 is t#4
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, t: [24, 25, 26], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip a0, t#4, [a2, -14]
  - name: SrcD1 is u#1
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, t: [24, 25, 26, 27], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip t#1, u#1, [t#3, -14]
  - name: SrcD1 is u#2
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, u: [28], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip a0, u#2, [a2, -14]
  - name: SrcD1 is u#3
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, u: [28, 29], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip a0, u#3, [a2, -14]
  - name: SrcD1 is u#4
    given: {a0: 0x3ef2fc89f9c2f9be, a1: 0xc321ee97f40eb9a9, a2: 0x528, u: [28, 29, 30], memory: {0x4b8: 51191eac986ecf4b 6b6356eb65688e4c}}
    run: hl.sdip a0, u#4, [a2, -14]
  - name: SrcR is t#1
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, u: [28, 29, 30, 31], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip u#1, u#2, [t#1, -5]
  - name: SrcR is t#2
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, t: [24], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip a0, a1, [t#2, -5]
  - name: SrcR is t#3
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, t: [24, 25], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip a0, a1, [t#3, -5]
  - name: SrcR is t#4
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, t: [24, 25, 26], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip a0, a1, [t#4, -5]
  - name: SrcR is u#1
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, t: [24, 25, 26, 27], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip t#1, t#2, [u#1, -5]
  - name: SrcR is u#2
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, u: [28], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip a0, a1, [u#2, -5]
  - name: SrcR is u#3
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, u: [28, 29], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip a0, a1, [u#3, -5]
  - name: SrcR is u#4
    given: {a0: 0xe353153d839c73aa, a1: 0xe53622e9c5433a86, a2: 0xaa0, u: [28, 29, 30], memory: {0xa78: 35385f169e600094 25f1c74e3e609e8f}}
    run: hl.sdip a0, a1, [u#4, -5]
