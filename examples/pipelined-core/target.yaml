# What the core claims to be. Cases that need more are skipped, and the verdict says so.
lacks: [faults]
supports: [
  C.BSTART, C.BSTART.STD, BSTART, BSTART.STD, C.BSTOP, BSTOP, J, SETRET, C.SETRET, C.SETC.TGT,
  LUI, ADDTPC, HL.LIS, HL.LIU, C.MOVI, C.MOVR, C.ADD, C.ADDI, C.SUB, C.AND, C.OR, CSEL,
  ADD, ADDI, ADDW, ADDIW, SUB, SUBI, SUBW, SUBIW,
  AND, ANDI, ANDW, ANDIW, OR, ORI, ORW, ORIW, XOR, XORI, XORW, XORIW,
  SLL*, SRL*, SRA*, CMP.*, SETC.EQ*, SETC.NE*, SETC.AND*, SETC.OR*, SETC.LT*, SETC.GE*,
  MUL*, DIV*, REM*,
  LB, LH, LW, LD, LBU, LHU, LWU, LBI, LHI, LWI, LDI, LBUI, LHUI, LWUI, SBI, SHI, SWI, SDI,
]
