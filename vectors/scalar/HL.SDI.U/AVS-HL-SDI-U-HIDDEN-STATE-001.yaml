id: AVS-HL-SDI-U-HIDDEN-STATE-001
summary: HL.SDI.U among system registers and a reservation
instruction: HL.SDI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xc5386d742359aa57], u: [28, 29, 30, 0x589], memory: {0x588: 679a69841494358c}}
run: hl.sdi.u t#4, [u#4, -1]
expect: {memory: {0x588: 57aa5923746d38c5}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa5b54ed8ac28b4c6, GLOBAL_PTR: 0x3fd174b085757eeb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xac7950b152aa9259, ETEMP_ACR0: 0x23b8afb2364bea5c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
