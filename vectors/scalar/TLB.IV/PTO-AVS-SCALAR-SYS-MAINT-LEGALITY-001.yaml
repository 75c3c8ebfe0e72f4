id: PTO-AVS-SCALAR-SYS-MAINT-LEGALITY-001
summary: "TLB.IV: wide operands, rings"
instruction: TLB.IV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iv a0
expect: {fault: IllegalInstruction, ring: 1}
cases:
- rule: An address space's number has 16 bits, and bits 63:47 of an address agree
  tags: [memory-bound]
  breaks: address-canonical
  cases:
  - name: only bit 47 set
    given: {a0: 0xa7011eb316f6}
    expect: {fault: DataPage, address: 0xa7011eb316f6}
  - name: only bit 52 set
    given: {a0: 0x102fc5f1978565}
    expect: {fault: DataPage, address: 0x102fc5f1978565}
  - name: only bit 57 set
    given: {a0: 0x200537c3081e326}
    expect: {fault: DataPage, address: 0x200537c3081e326}
  - name: only bit 62 set
    given: {a0: 0x400054814ff86408}
    expect: {fault: DataPage, address: 0x400054814ff86408}
- rule: Only ring 0 maintains the TLB
  breaks: tlb-from-ring-0
  cases:
  - name: in ring 1
    given: {a0: 0x692936461a7c, ring: 1}
    expect: {fault: IllegalInstruction}
  - name: in ring 4
    given: {a0: 0x6edb01985d5a, ring: 4}
  - name: in ring 15
    given: {a0: 0x525ae82cf286, ring: 15}
