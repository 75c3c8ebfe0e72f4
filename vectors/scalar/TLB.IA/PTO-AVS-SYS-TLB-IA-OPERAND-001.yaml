id: PTO-AVS-SYS-TLB-IA-OPERAND-001
summary: "TLB.IA: wide operands"
instruction: TLB.IA
origin: avs fill, with the model's results
rule: An address space's number has 16 bits, and bits 63:47 of an address agree
breaks: asid-fits
run: BSTART.SYS FALL; tlb.ia a0
expect: {fault: IllegalInstruction}
cases:
- name: only bit 16 set
  given: {a0: 0x1ed7a}
- name: only bit 17 set
  given: {a0: 0x293b6}
- name: only bit 18 set
  given: {a0: 0x46d44}
- name: only bit 19 set
  given: {a0: 0x834ab}
- name: only bit 20 set
  given: {a0: 0x10df00}
- name: only bit 21 set
  given: {a0: 0x206066}
- name: only bit 22 set
  given: {a0: 0x407eb3}
- name: only bit 23 set
  given: {a0: 0x80fcf0}
- name: only bit 24 set
  given: {a0: 0x1009c90}
- name: only bit 25 set
  given: {a0: 0x200b011}
- name: only bit 26 set
  given: {a0: 0x400f6e8}
- name: only bit 27 set
  given: {a0: 0x800cdc2}
- name: only bit 28 set
  given: {a0: 0x1000fb33}
- name: only bit 29 set
  given: {a0: 0x20003bc2}
- name: only bit 30 set
  given: {a0: 0x40009144}
- name: only bit 31 set
  given: {a0: 0x80005515}
- name: only bit 32 set
  given: {a0: 0x10000cb35}
- name: only bit 33 set
  given: {a0: 0x200008410}
- name: only bit 34 set
  given: {a0: 0x40000d193}
- name: only bit 35 set
  given: {a0: 0x80000245e}
- name: only bit 36 set
  given: {a0: 0x1000002504}
- name: only bit 37 set
  given: {a0: 0x2000006cef}
- name: only bit 38 set
  given: {a0: 0x40000010c0}
- name: only bit 39 set
  given: {a0: 0x80000073f4}
- name: only bit 40 set
  given: {a0: 0x10000009ae4}
- name: only bit 41 set
  given: {a0: 0x20000002fea}
- name: only bit 42 set
  given: {a0: 0x4000000985b}
- name: only bit 43 set
  given: {a0: 0x80000005c5b}
- name: only bit 44 set
  given: {a0: 0x10000000c373}
- name: only bit 45 set
  given: {a0: 0x2000000058a7}
- name: only bit 46 set
  given: {a0: 0x400000004123}
- name: only bit 47 set
  given: {a0: 0x8000000065a3}
- name: only bit 48 set
  given: {a0: 0x100000000d744}
- name: only bit 49 set
  given: {a0: 0x20000000057e5}
- name: only bit 50 set
  given: {a0: 0x4000000000be5}
- name: only bit 51 set
  given: {a0: 0x800000000fc46}
- name: only bit 52 set
  given: {a0: 0x10000000009d80}
- name: only bit 53 set
  given: {a0: 0x2000000000a50e}
- name: only bit 54 set
  given: {a0: 0x400000000031a9}
- name: only bit 55 set
  given: {a0: 0x80000000003f37}
- name: only bit 56 set
  given: {a0: 0x10000000000f943}
- name: only bit 57 set
  given: {a0: 0x200000000000dbe}
- name: only bit 58 set
  given: {a0: 0x400000000009bb0}
- name: only bit 59 set
  given: {a0: 0x800000000000a2b}
- name: only bit 60 set
  given: {a0: 0x1000000000003f6a}
- name: only bit 61 set
  given: {a0: 0x2000000000006635}
- name: only bit 62 set
  given: {a0: 0x4000000000007098}
- name: only bit 63 set
  given: {a0: 0x80000000000097ca}
- name: only bit 47 clear
  given: {a0: 0xffff7fffffffffff}
- name: only bit 48 clear
  given: {a0: 0xfffeffffffffffff}
- name: only bit 63 clear
  given: {a0: 0x7fffffffffffffff}
