id: PTO-AVS-SYS-TLB-IAV-OPERAND-001
summary: TLB.IAV checks its operand
instruction: TLB.IAV
origin: avs fill, with the model's results
rule: Bits 63:47 of the address must agree, or it is a page fault there
tags: [memory-bound]
breaks: address-canonical
run: BSTART.SYS FALL; tlb.iav a0
cases:
- name: only bit 47 set
  given: {a0: 0x977e197872d0}
  expect: {fault: DataPage, address: 0x977e197872d0}
- name: only bit 48 set
  given: {a0: 0x159bef27332e8}
  expect: {fault: DataPage, address: 0x159bef27332e8}
- name: only bit 49 set
  given: {a0: 0x238e627cadd33}
  expect: {fault: DataPage, address: 0x238e627cadd33}
- name: only bit 50 set
  given: {a0: 0x41c6477226fd0}
  expect: {fault: DataPage, address: 0x41c6477226fd0}
- name: only bit 51 set
  given: {a0: 0x81d0e0fa98d84}
  expect: {fault: DataPage, address: 0x81d0e0fa98d84}
- name: only bit 52 set
  given: {a0: 0x106d1c786a92e8}
  expect: {fault: DataPage, address: 0x106d1c786a92e8}
- name: only bit 53 set
  given: {a0: 0x2051405c20dab1}
  expect: {fault: DataPage, address: 0x2051405c20dab1}
- name: only bit 54 set
  given: {a0: 0x405be069ceb435}
  expect: {fault: DataPage, address: 0x405be069ceb435}
- name: only bit 55 set
  given: {a0: 0x804d2448983c82}
  expect: {fault: DataPage, address: 0x804d2448983c82}
- name: only bit 56 set
  given: {a0: 0x1007abe444241b1}
  expect: {fault: DataPage, address: 0x1007abe444241b1}
- name: only bit 57 set
  given: {a0: 0x2003a7a8e6cb9b3}
  expect: {fault: DataPage, address: 0x2003a7a8e6cb9b3}
- name: only bit 58 set
  given: {a0: 0x4006c2dc25338e7}
  expect: {fault: DataPage, address: 0x4006c2dc25338e7}
- name: only bit 59 set
  given: {a0: 0x800567950420b85}
  expect: {fault: DataPage, address: 0x800567950420b85}
- name: only bit 60 set
  given: {a0: 0x1000778b3e16d7a8}
  expect: {fault: DataPage, address: 0x1000778b3e16d7a8}
- name: only bit 61 set
  given: {a0: 0x2000293feabb5337}
  expect: {fault: DataPage, address: 0x2000293feabb5337}
- name: only bit 62 set
  given: {a0: 0x400044de77c766ab}
  expect: {fault: DataPage, address: 0x400044de77c766ab}
- name: only bit 63 set
  given: {a0: 0x800078972c7437ae}
  expect: {fault: DataPage, address: 0x800078972c7437ae}
- name: only bit 47 clear
  given: {a0: 0xffff7fffffffffff}
  expect: {fault: DataPage, address: 0xffff7fffffffffff}
- name: only bit 48 clear
  given: {a0: 0xfffeffffffffffff}
  expect: {fault: DataPage, address: 0xfffeffffffffffff}
- name: only bit 63 clear
  given: {a0: 0x7fffffffffffffff}
  expect: {fault: DataPage, address: 0x7fffffffffffffff}
- name: every other bit set
  given: {a0: 0xfffeffffffffffff}
  expect: {fault: DataPage, address: 0xfffeffffffffffff}
