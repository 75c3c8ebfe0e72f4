id: PTO-AVS-AGU-SDI-FAULT-001
summary: "SDI: faults, reissue, missing entries"
instruction: SDI
origin: avs fill, with the model's results
given: {a0: 0x2606784da1865386, a1: 0x5d8}
run: sdi a0, [a1, 14]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x468229f93923b586, a1: 0xa39, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa71: dd268a4fcf8d75e3}}
    run: sdi a0, [a1, 7]
    expect: {fault: DataAlignment, address: 0xa71}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x941d04d9ce27dde4, a1: 0xa02, memory: {0xa72: 7b87cdcc28cad1a4}}
    expect: {fault: DataAlignment, address: 0xa72}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x10b8b6eea35369a1, a1: 0xa8c, memory: {0xa74: 5bd1914f1f1ed031}}
    run: sdi a0, [a1, -3]
    expect: {fault: DataAlignment, address: 0xa74}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xc31ccd700e3eae3a, a1: -1}
    run: sdi a0, [a1, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x34d47dc417efced3, a1: 0xfd0}
    run: sdi a0, [a1, 6]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xcb3621221efd2ffa, a1: 0xb90, ring: 2, memory: {0xc00: 05641500259ff539}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xe7448224865fe5f9, a1: 0x100000ab0}
    run: sdi a0, [a1, -8]
    expect: {fault: DataPage, address: 0x100000a70}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x15caa41d2fe695ff, a1: 0x8000000000000a08}
    run: sdi a0, [a1, 13]
    expect: {fault: DataPage, address: 0x8000000000000a70}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x88569f990fc27f9a, a1: -8}
    run: sdi a0, [a1, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xeb3273246a701378, a1: 0x1000000a18}
    run: sdi a0, [a1, 11]
    expect: {fault: DataPage, address: 0x1000000a70}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x558, a0: 0x5675aa478e1ff6b9, a1: 0x559, a2: 0x200, handled_traps: 1, memory: {0x528: 8d53c61a898044bd}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sdi a0, [a1, -6]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sdi a0, [a1, -6]
    expect: {tpc: 0x104, a1: 0x558, memory: {0x528: b9f61f8e47aa7556}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi t#1, [u#2, -4]
  - name: SrcL is t#2
    given: {t: [24], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi t#2, [a1, -4]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi t#3, [a1, -4]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi t#4, [a1, -4]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi u#1, [t#2, -4]
  - name: SrcL is u#2
    given: {u: [28], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi u#2, [a1, -4]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi u#3, [a1, -4]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x5b8: a1dc92c93f5046f8}}
    run: sdi u#4, [a1, -4]
  - name: SrcR is t#1
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, u: [28, 29, 30, 31], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi u#1, [t#1, 4]
  - name: SrcR is t#2
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, t: [24], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi a0, [t#2, 4]
  - name: SrcR is t#3
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, t: [24, 25], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi a0, [t#3, 4]
  - name: SrcR is t#4
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, t: [24, 25, 26], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi a0, [t#4, 4]
  - name: SrcR is u#1
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, t: [24, 25, 26, 27], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi t#1, [u#1, 4]
  - name: SrcR is u#2
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, u: [28], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi a0, [u#2, 4]
  - name: SrcR is u#3
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, u: [28, 29], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi a0, [u#3, 4]
  - name: SrcR is u#4
    given: {a0: 0x63784fc761094c1f, a1: 0x8d0, u: [28, 29, 30], memory: {0x8f0: db50f91f0f6b856e}}
    run: sdi a0, [u#4, 4]
