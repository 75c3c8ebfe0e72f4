id: PTO-AVS-SCALAR-SYS-CANON-001
summary: "PROGRAM: sys forms, ACRE returns"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each form runs, with legal operands and in its own kind of bundle
  cases:
  - name: ACRC
    breaks: no-service-request
    given: {ring: 2}
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: ServiceRequest, ring: 1}
  - name: ACRE
    breaks: context-saved
    run: BSTART.SYS FALL; acre 0
    expect: {fault: ExecutionStateCheck}
  - name: ASSERT
    given: {a0: 0x485bd2fedd710780}
    run: BSTART.SYS FALL; assert a0
  - name: EBREAK
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 6
    expect: {fault: SoftwareBreakpoint}
  - name: C.EBREAK
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 0
    expect: {fault: SoftwareBreakpoint}
  - name: FENCE.D
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 10, 14; sc.d zero, [zero], ->a0
    expect: {a0: 1}
  - name: FENCE.I
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.i; sc.d zero, [zero], ->a0
    expect: {a0: 1}
  - name: BSE
    given: {a0: 0xbf6}
    run: BSTART.SYS FALL; bse a0
  - name: BWE
    given: {a0: 0xadc}
    run: BSTART.SYS FALL; bwe a0
  - name: BWI
    given: {a0: 0xa0a}
    run: BSTART.SYS FALL; bwi a0
  - name: BWT
    given: {a0: 0xa0c}
    run: BSTART.SYS FALL; bwt a0
  - name: BC.IVA
    given: {a0: 0xb82}
    run: BSTART.SYS FALL; bc.iva a0
  - name: BC.IALL
    run: BSTART.SYS FALL; bc.iall
  - name: IC.IVA
    given: {a0: 0xb48}
    run: BSTART.SYS FALL; ic.iva a0
  - name: IC.IALL
    run: BSTART.SYS FALL; ic.iall
  - name: DC.IVA
    given: {a0: 0xa08}
    run: BSTART.SYS FALL; dc.iva a0
  - name: DC.IALL
    run: BSTART.SYS FALL; dc.iall
  - name: DC.CVA
    given: {a0: 0xbd4}
    run: BSTART.SYS FALL; dc.cva a0
  - name: DC.CIVA
    given: {a0: 0xa96}
    run: BSTART.SYS FALL; dc.civa a0
  - name: DC.ISW
    given: {a0: 0xb3a}
    run: BSTART.SYS FALL; dc.isw a0
  - name: DC.CSW
    given: {a0: 0xb7c}
    run: BSTART.SYS FALL; dc.csw a0
  - name: DC.CISW
    given: {a0: 0xa14}
    run: BSTART.SYS FALL; dc.cisw a0
  - name: DC.ZVA
    given: {a0: 0xae6}
    run: BSTART.SYS FALL; dc.zva a0
  - name: TLB.IA
    given: {a0: 0x4927}
    run: BSTART.SYS FALL; tlb.ia a0
  - name: TLB.IV
    given: {a0: 0x6be7f79d008c}
    run: BSTART.SYS FALL; tlb.iv a0
  - name: TLB.IAV
    given: {a0: 0x7ef9eff8fe5a}
    run: BSTART.SYS FALL; tlb.iav a0
  - name: TLB.IALL
    run: BSTART.SYS FALL; tlb.iall
  - name: SSRGET
    given: {a0: -91, x3: 0x7566130f3cb58d68}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a0
    expect: {a0: 0x7566130f3cb58d68}
  - name: HL.SSRGET
    given: {a0: -91, x3: 0x567c77a681c052c1}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LRA_ACR1; hl.ssrget EBARG_LRA_ACR1, ->a0
    expect: {a0: 0x567c77a681c052c1}
  - name: C.SSRGET
    given: {x3: 0x6bf15b599ef161f7}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; c.ssrget GLOBAL_PTR, ->t
    expect: {t: [0x6bf15b599ef161f7]}
  - name: SSRSET
    given: {a0: 0x5a967c8d067f6198, x3: 0x6292f5481b8f1855}
    run: BSTART.SYS FALL; ssrset a0, EBARG_TQ3_ACR0; hl.ssrget EBARG_TQ3_ACR0, ->x3
    expect: {x3: 0x5a967c8d067f6198}
  - name: HL.SSRSET
    given: {a0: 0x5128fdbc96a491eb, x3: 0x78f55de6728ed9a6}
    run: BSTART.SYS FALL; hl.ssrset a0, EBARG_BPC_TGT_ACR11; hl.ssrget EBARG_BPC_TGT_ACR11, ->x3
    expect: {x3: 0x5128fdbc96a491eb}
  - name: SSRSWAP
    given: {a0: 0x766f78f820090e05, a1: -91, x3: 0x7e0744a4b7b99da0}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR0; ssrswap a0, EBARG_TQ1_ACR0, ->a1; hl.ssrget EBARG_TQ1_ACR0, ->x3
    expect: {a1: 0x7e0744a4b7b99da0, x3: 0x766f78f820090e05}
  - name: LSRGET
    given: {a0: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->a0
    expect: {a0: 0xa00}
  - name: SETC.TGT
    given: {a0: 0xa6e}
    run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
    expect: {tpc: 0xa6e}
- rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
  tags: [after-trap]
  cases:
  - name: ACRE, to ring 0
    given: {a3: 0xd3a95e92d9b7904e, x3: 0x200, flags: divide-by-zero overflow inexact, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*4
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 0
    expect: {tpc: 0x124, a1: 9, a2: 0x4ea57a4b66de4138, t: [0x4ea57a4b66de4138, 0x7afc1bb88d26b0ea, 0xa752bd25b36f209c, 0xd3a95e92d9b7904e]}
