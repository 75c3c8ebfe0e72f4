id: PTO-AVS-SYS-TLB-IV-OPERAND-001
summary: TLB.IV checks its operand
instruction: TLB.IV
origin: avs fill, with the model's results
rule: Bits 63:47 of the address must agree, or it is a page fault there
tags: [memory-bound]
breaks: address-canonical
run: BSTART.SYS FALL; tlb.iv a0
cases:
- name: only bit 47 set
  given: {a0: 0x94dc75080e92}
  expect: {fault: DataPage, address: 0x94dc75080e92}
- name: only bit 48 set
  given: {a0: 0x11fe17f4aeadc}
  expect: {fault: DataPage, address: 0x11fe17f4aeadc}
- name: only bit 49 set
  given: {a0: 0x209fe4c118c99}
  expect: {fault: DataPage, address: 0x209fe4c118c99}
- name: only bit 50 set
  given: {a0: 0x46636f75e0526}
  expect: {fault: DataPage, address: 0x46636f75e0526}
- name: only bit 51 set
  given: {a0: 0x824c754c8606b}
  expect: {fault: DataPage, address: 0x824c754c8606b}
- name: only bit 52 set
  given: {a0: 0x1023e44f7f54fa}
  expect: {fault: DataPage, address: 0x1023e44f7f54fa}
- name: only bit 53 set
  given: {a0: 0x2029f87a210aea}
  expect: {fault: DataPage, address: 0x2029f87a210aea}
- name: only bit 54 set
  given: {a0: 0x403b1a015f33f5}
  expect: {fault: DataPage, address: 0x403b1a015f33f5}
- name: only bit 55 set
  given: {a0: 0x806368998f765e}
  expect: {fault: DataPage, address: 0x806368998f765e}
- name: only bit 56 set
  given: {a0: 0x100603aafeec608}
  expect: {fault: DataPage, address: 0x100603aafeec608}
- name: only bit 57 set
  given: {a0: 0x2006eced81e4b3e}
  expect: {fault: DataPage, address: 0x2006eced81e4b3e}
- name: only bit 58 set
  given: {a0: 0x4006e788ef2bffe}
  expect: {fault: DataPage, address: 0x4006e788ef2bffe}
- name: only bit 59 set
  given: {a0: 0x8005a6df8520ca0}
  expect: {fault: DataPage, address: 0x8005a6df8520ca0}
- name: only bit 60 set
  given: {a0: 0x10003889fc5893f9}
  expect: {fault: DataPage, address: 0x10003889fc5893f9}
- name: only bit 61 set
  given: {a0: 0x20003ef9738a8a7f}
  expect: {fault: DataPage, address: 0x20003ef9738a8a7f}
- name: only bit 62 set
  given: {a0: 0x400054394b34326f}
  expect: {fault: DataPage, address: 0x400054394b34326f}
- name: only bit 63 set
  given: {a0: 0x8000062758e13393}
  expect: {fault: DataPage, address: 0x8000062758e13393}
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
