id: AVS-DC-ZVA-HIDDEN-STATE-001
summary: DC.ZVA among system registers and a reservation
instruction: DC.ZVA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: divide-by-zero inexact, memory: {0x400: 36b87c08e02509e9}}
run: BSTART.SYS FALL; dc.zva a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xede093d602bb807a, GLOBAL_PTR: 0x85f1cb45ecfcb46d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4951be6da5f8553e, ETEMP_ACR0: 0x1f5099b85ce917a5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
