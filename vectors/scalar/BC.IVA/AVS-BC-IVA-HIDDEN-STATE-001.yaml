id: AVS-BC-IVA-HIDDEN-STATE-001
summary: BC.IVA among system registers and a reservation
instruction: BC.IVA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: overflow, memory: {0x400: 828df24fe9e949db}}
run: BSTART.SYS FALL; bc.iva a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc0ec168aac3f60d8, GLOBAL_PTR: 0x6fd3ea9eb1ba22f0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa2d365a9d020c661, ETEMP_ACR0: 0xaf785c48d9d99631, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
