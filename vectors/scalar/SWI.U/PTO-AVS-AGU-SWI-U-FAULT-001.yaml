id: PTO-AVS-AGU-SWI-U-FAULT-001
summary: "SWI.U: faults, reissue, missing entries"
instruction: SWI.U
origin: avs fill, with the model's results
given: {a0: 0xbe1127c702992392, a1: 0xadc}
run: swi.u a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xac1f0182dfaa9b1a, a1: 0x5fc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x601: 510c7803}}
    run: swi.u a0, [a1, 5]
    expect: {fault: DataAlignment, address: 0x601}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x67e43c969816fade, a1: 0x60a, memory: {0x602: e5779845}}
    run: swi.u a0, [a1, -8]
    expect: {fault: DataAlignment, address: 0x602}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x749ae1346111cc5b, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x13cb19ef867641fc, a1: 0xff5}
    run: swi.u a0, [a1, 11]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xaea0385fe2df8e5a, a1: 0xbf6, ring: 10, memory: {0xc00: cd94f02a}}
    run: swi.u a0, [a1, 10]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x7d85db3dfafb3365, a1: 0x1000005ff}
    run: swi.u a0, [a1, 1]
    expect: {fault: DataPage, address: 0x100000600}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x68c2d09c279fdc45, a1: 0x800000000000060d}
    run: swi.u a0, [a1, -13]
    expect: {fault: DataPage, address: 0x8000000000000600}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x27da2779882dfd83, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1c56b753f3b0a25d, a1: 0x8000000005f8}
    run: swi.u a0, [a1, 8]
    expect: {fault: DataPage, address: 0x800000000600}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xabf, a0: 0x9cc32b005dea4b8f, a1: 0xac0, a2: 0x200, handled_traps: 1, memory: {0xab0: 2904c59e}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; swi.u a0, [a1, -15]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; swi.u a0, [a1, -15]
    expect: {tpc: 0x104, a1: 0xabf, memory: {0xab0: 8f4bea5d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xae4: 2fffdd18}}
    run: swi.u t#1, [u#2, 8]
  - name: SrcL is t#2
    given: {t: [24], memory: {0xae4: 2fffdd18}}
    run: swi.u t#2, [a1, 8]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xae4: 2fffdd18}}
    run: swi.u t#3, [a1, 8]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xae4: 2fffdd18}}
    run: swi.u t#4, [a1, 8]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xae4: 2fffdd18}}
    run: swi.u u#1, [t#2, 8]
  - name: SrcL is u#2
    given: {u: [28], memory: {0xae4: 2fffdd18}}
    run: swi.u u#2, [a1, 8]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xae4: 2fffdd18}}
    run: swi.u u#3, [a1, 8]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xae4: 2fffdd18}}
    run: swi.u u#4, [a1, 8]
  - name: SrcR is t#1
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, u: [28, 29, 30, 31], memory: {0x6f8: ad252103}}
    run: swi.u u#1, [t#1, 15]
  - name: SrcR is t#2
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, t: [24], memory: {0x6f8: ad252103}}
    run: swi.u a0, [t#2, 15]
  - name: SrcR is t#3
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, t: [24, 25], memory: {0x6f8: ad252103}}
    run: swi.u a0, [t#3, 15]
  - name: SrcR is t#4
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, t: [24, 25, 26], memory: {0x6f8: ad252103}}
    run: swi.u a0, [t#4, 15]
  - name: SrcR is u#1
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, t: [24, 25, 26, 27], memory: {0x6f8: ad252103}}
    run: swi.u t#1, [u#1, 15]
  - name: SrcR is u#2
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, u: [28], memory: {0x6f8: ad252103}}
    run: swi.u a0, [u#2, 15]
  - name: SrcR is u#3
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, u: [28, 29], memory: {0x6f8: ad252103}}
    run: swi.u a0, [u#3, 15]
  - name: SrcR is u#4
    given: {a0: 0x1b3867f5e33319fa, a1: 0x6e9, u: [28, 29, 30], memory: {0x6f8: ad252103}}
    run: swi.u a0, [u#4, 15]
