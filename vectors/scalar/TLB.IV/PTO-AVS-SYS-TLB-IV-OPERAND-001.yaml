id: PTO-AVS-SYS-TLB-IV-OPERAND-001
summary: "TLB.IV: wide operands"
instruction: TLB.IV
origin: avs fill, with the model's results
rule: An address space's number has 16 bits, and bits 63:47 of an address agree
tags: [memory-bound]
breaks: address-canonical
run: BSTART.SYS FALL; tlb.iv a0
cases:
- name: only bit 47 set
  given: {a0: 0xf4e43bf4a594}
  expect: {fault: DataPage, address: 0xf4e43bf4a594}
- name: only bit 48 set
  given: {a0: 0x166bdbe4103b5}
  expect: {fault: DataPage, address: 0x166bdbe4103b5}
- name: only bit 49 set
  given: {a0: 0x24c3aad9b621f}
  expect: {fault: DataPage, address: 0x24c3aad9b621f}
- name: only bit 50 set
  given: {a0: 0x4746b08ee2cc9}
  expect: {fault: DataPage, address: 0x4746b08ee2cc9}
- name: only bit 51 set
  given: {a0: 0x827e13db28ebb}
  expect: {fault: DataPage, address: 0x827e13db28ebb}
- name: only bit 52 set
  given: {a0: 0x101795b96a4628}
  expect: {fault: DataPage, address: 0x101795b96a4628}
- name: only bit 53 set
  given: {a0: 0x2056156d1af6a2}
  expect: {fault: DataPage, address: 0x2056156d1af6a2}
- name: only bit 54 set
  given: {a0: 0x401f0a1409fc49}
  expect: {fault: DataPage, address: 0x401f0a1409fc49}
- name: only bit 55 set
  given: {a0: 0x8059e3c62b5371}
  expect: {fault: DataPage, address: 0x8059e3c62b5371}
- name: only bit 56 set
  given: {a0: 0x1007880e6f4a3d6}
  expect: {fault: DataPage, address: 0x1007880e6f4a3d6}
- name: only bit 57 set
  given: {a0: 0x20008cd53e9d359}
  expect: {fault: DataPage, address: 0x20008cd53e9d359}
- name: only bit 58 set
  given: {a0: 0x4002f5e670b6b94}
  expect: {fault: DataPage, address: 0x4002f5e670b6b94}
- name: only bit 59 set
  given: {a0: 0x8006b187cae6aae}
  expect: {fault: DataPage, address: 0x8006b187cae6aae}
- name: only bit 60 set
  given: {a0: 0x10004f7d3ffae374}
  expect: {fault: DataPage, address: 0x10004f7d3ffae374}
- name: only bit 61 set
  given: {a0: 0x2000040a14576aff}
  expect: {fault: DataPage, address: 0x2000040a14576aff}
- name: only bit 62 set
  given: {a0: 0x400003b51e2dad30}
  expect: {fault: DataPage, address: 0x400003b51e2dad30}
- name: only bit 63 set
  given: {a0: 0x80000049a7d0e013}
  expect: {fault: DataPage, address: 0x80000049a7d0e013}
- name: only bit 47 clear
  given: {a0: 0xffff7fffffffffff}
  expect: {fault: DataPage, address: 0xffff7fffffffffff}
- name: only bit 48 clear
  given: {a0: 0xfffeffffffffffff}
  expect: {fault: DataPage, address: 0xfffeffffffffffff}
- name: only bit 63 clear
  given: {a0: 0x7fffffffffffffff}
  expect: {fault: DataPage, address: 0x7fffffffffffffff}
